import type { Document, Store } from '@hybrid/core';

/** About 64 MB. Reading a page of hits from a file takes as long as finding them. */
const MOST_CHARACTERS = 48 * 2 ** 20;

/** What a document's objects take beside its text. */
const OVERHEAD_CHARACTERS = 100;

interface Kept {
  document: Document;
  size: number;
}

/** The documents that were shown as hits lately, for a store that does not hold them in memory. Callers only read them. */
export class ShownDocuments {
  readonly #store: Store;
  readonly #most: number;
  /** Oldest first. */
  readonly #kept = new Map<string, Kept>();
  #size = 0;

  constructor(store: Store, most: number = MOST_CHARACTERS) {
    this.#store = store;
    this.#most = most;
  }

  read(ids: readonly string[]): (Document | undefined)[] {
    const store = this.#store;
    if (!store.together) return ids.map((id) => store.get(id));
    const documents = ids.map((id) => this.#kept.get(id)?.document);
    if (!documents.includes(undefined)) return documents;
    return store.together(() => documents.map((document, i) => document ?? this.#fetch(ids[i]!)));
  }

  /** Call it for each change that the indexes take in. */
  forget(id: string): void {
    this.#size -= this.#kept.get(id)?.size ?? 0;
    this.#kept.delete(id);
  }

  #fetch(id: string): Document | undefined {
    const document = this.#store.get(id);
    if (!document) return undefined;
    const { text, ...rest } = document;
    const size = text.length + JSON.stringify(rest).length + OVERHEAD_CHARACTERS;
    this.forget(id);
    this.#kept.set(id, { document, size });
    this.#size += size;
    if (this.#size > this.#most) this.#dropOlder();
    return document;
  }

  /** A quarter at a time, since finding a map's oldest entry slows with each one that has been deleted. */
  #dropOlder(): void {
    for (const id of this.#kept.keys()) {
      if (this.#size <= (this.#most * 3) / 4) break;
      this.forget(id);
    }
  }
}
