import type { Document } from '@hybrid/core';

/** `#` is escaped, so the first one in an id always ends the source and two files can never share an id. */
export function idPrefix(source: string): string {
  return `${source.replace(/[%#]/g, encodeURIComponent)}#`;
}

/** A document's id within its file: a row's own id, or a section's slug. */
export function ownId({ id, source }: Pick<Document, 'id' | 'source'>): string {
  const prefix = source === undefined ? '' : idPrefix(source);
  return id.startsWith(prefix) ? id.slice(prefix.length) : id;
}

/** Hands out each name as it is the first time, and then as `name~2`, `name~3` and so on. */
export class Repeats {
  readonly #counts = new Map<string, number>();

  next(name: string): string {
    const count = (this.#counts.get(name) ?? 0) + 1;
    this.#counts.set(name, count);
    return count === 1 ? name : `${name}~${count}`;
  }
}
