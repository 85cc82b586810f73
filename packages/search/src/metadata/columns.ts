import { type Attributes, fieldValues, type IdTable, Pacer, type Store, Turns } from '@hybrid/core';
import { Column } from './column.ts';

/** Each column costs memory and slows every write, and a server's callers can name any number of fields. */
const MOST_COLUMNS = 128;

/** A column for each field that a search has named. It is read from the store once, and kept current from then on. */
export class Columns {
  readonly #ids: IdTable;
  readonly #store: Store;
  readonly #columns = new Map<string, Column>();
  /** The least recently used first. */
  readonly #complete = new Set<string>();
  readonly #writtenDuringScans = new Set<Set<string>>();
  readonly #scans = new Turns();

  constructor(ids: IdTable, store: Store) {
    this.#ids = ids;
    this.#store = store;
  }

  async prepare(fields: readonly string[]): Promise<void> {
    const wanted = new Set(fields);
    const missing = (): string[] => [...wanted].filter((field) => !this.#complete.has(field));
    for (const field of wanted) if (this.#complete.delete(field)) this.#complete.add(field);
    if (missing().length === 0) return;
    await this.#scans.take(async () => {
      this.#makeRoom(wanted);
      const pacer = new Pacer();
      for (const _ of this.#scan(missing())) if (pacer.due) await pacer.rest();
    });
  }

  /** A column that was prepared, and has been dropped since, is read again at once. It is valid until the next write. */
  get(field: string): Column {
    if (!this.#complete.has(field)) for (const _ of this.#scan([field]));
    return this.#columns.get(field)!;
  }

  set(doc: number, attributes: Attributes): void {
    for (const written of this.#writtenDuringScans) written.add(attributes.id);
    for (const [field, column] of this.#columns) {
      column.set(doc, fieldValues(attributes, field));
      if (column.wasteful) this.#columns.set(field, column.renumbered());
    }
  }

  remove(doc: number): void {
    for (const column of this.#columns.values()) column.set(doc, []);
  }

  renumber(numbers: Int32Array): void {
    for (const [field, column] of this.#columns) this.#columns.set(field, column.renumbered(numbers));
  }

  /** Drops the columns that have gone longest unused, but none of `wanted`. */
  #makeRoom(wanted: ReadonlySet<string>): void {
    for (const field of this.#complete) {
      if (this.#complete.size < MOST_COLUMNS || wanted.has(field)) return;
      this.#complete.delete(field);
      this.#columns.delete(field);
    }
  }

  /** A step for each document. The new columns take writes from the start, so none is missed between steps. */
  *#scan(fields: readonly string[]): Generator<void> {
    if (fields.length === 0) return;
    for (const field of fields) this.#columns.set(field, new Column());
    const written = new Set<string>();
    this.#writtenDuringScans.add(written);
    try {
      for (const attributes of this.#store.attributes()) {
        // A store reads ahead, so what it gives may be older than a write.
        const doc = written.has(attributes.id) ? undefined : this.#ids.numberOf(attributes.id);
        if (doc !== undefined)
          for (const field of fields) this.#columns.get(field)!.set(doc, fieldValues(attributes, field));
        yield;
      }
    } finally {
      this.#writtenDuringScans.delete(written);
    }
    for (const field of fields) this.#complete.add(field);
  }
}
