import type { IdTable } from '@hybrid/core';
import { firstWhere } from '../metadata/first-where.ts';

/** The ids in order, so that a page after a cursor costs its own length. It is built when first read. */
export class IdOrder {
  readonly #ids: IdTable;
  /** May hold ids that have since been removed. */
  #sorted: string[] | undefined;
  #added: string[] = [];

  constructor(ids: IdTable) {
    this.#ids = ids;
  }

  add(id: string): void {
    if (!this.#sorted) return;
    // Once the additions outnumber the documents, sorting anew is cheaper than keeping them.
    if (this.#added.push(id) > this.#ids.size) [this.#sorted, this.#added] = [undefined, []];
  }

  /** The first `limit` ids after `cursor` whose documents `admits` accepts. */
  page(cursor: string | undefined, limit: number, admits: (doc: number) => boolean): string[] {
    const sorted = this.#current();
    const page: string[] = [];
    let next = cursor === undefined ? 0 : firstWhere(sorted, (id) => id > cursor);
    for (; next < sorted.length && page.length < limit; next++) {
      const doc = this.#ids.numberOf(sorted[next]!);
      if (doc !== undefined && admits(doc)) page.push(sorted[next]!);
    }
    return page;
  }

  #current(): string[] {
    this.#sorted ??= Array.from(this.#ids.live.toArray(), (doc) => this.#ids.idOf(doc)).sort();
    if (this.#added.length > 0) {
      const merged = this.#sorted.concat(this.#added).sort();
      this.#sorted = merged.filter((id, i) => id !== merged[i - 1] && this.#ids.numberOf(id) !== undefined);
      this.#added = [];
    }
    return this.#sorted;
  }
}
