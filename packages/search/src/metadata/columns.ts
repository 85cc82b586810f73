import { type Attributes, fieldValues, type IdTable, Pacer, type Store, Turns } from '@hybrid/core';
import { Column } from './column.ts';

/** A column for each field that a search has named. It is read from the store once, and kept current from then on. */
export class Columns {
  readonly #ids: IdTable;
  readonly #store: Store;
  readonly #columns = new Map<string, Column>();
  readonly #complete = new Set<string>();
  readonly #scans = new Turns();

  constructor(ids: IdTable, store: Store) {
    this.#ids = ids;
    this.#store = store;
  }

  async prepare(fields: readonly string[]): Promise<void> {
    const missing = (): string[] => [...new Set(fields)].filter((field) => !this.#complete.has(field));
    if (missing().length > 0) await this.#scans.take(() => this.#scan(missing()));
  }

  /** The field must have been prepared. The column is valid until the next write. */
  get(field: string): Column {
    return this.#columns.get(field)!;
  }

  set(doc: number, attributes: Attributes): void {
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

  /** The new columns take writes from the start, so none is missed while the scan rests. */
  async #scan(fields: readonly string[]): Promise<void> {
    if (fields.length === 0) return;
    for (const field of fields) this.#columns.set(field, new Column());
    const pacer = new Pacer();
    for (const attributes of this.#store.attributes()) {
      const doc = this.#ids.numberOf(attributes.id);
      if (doc !== undefined) for (const field of fields) this.get(field).set(doc, fieldValues(attributes, field));
      if (pacer.due) await pacer.rest();
    }
    for (const field of fields) this.#complete.add(field);
  }
}
