import { Bitset, type Condition, fieldsOf, type IdTable } from '@hybrid/core';
import type { Columns } from './columns.ts';

/** Enough for the scopes and filters of the searches in flight. Each costs a bit a document. */
const REMEMBERED_FILTERS = 64;

/** Finds, among some documents, those whose text holds a string. */
export type TextSearch = (text: string, among: Bitset) => Bitset;

const keys = new WeakMap<Condition, string>();

function keyOf(condition: Condition): string {
  // JSON alone would write both infinities as null.
  const key = keys.get(condition) ?? JSON.stringify(condition, (name, value) => (name === 'key' ? `${value}` : value));
  keys.set(condition, key);
  return key;
}

/** The columns that must be prepared before a condition is evaluated. */
export function columnsFor(condition: Condition | undefined): string[] {
  if (!condition || condition.type === 'contains' || isIdLookup(condition)) return [];
  return 'field' in condition ? [condition.field] : [condition.of].flat().flatMap(columnsFor);
}

/** The id table answers these, which saves a column with a value for every document. */
function isIdLookup(condition: Condition): boolean {
  return condition.type === 'in' && condition.field === '$id';
}

const readsText = (condition: Condition): number => Number(fieldsOf(condition).includes('$contains'));

/** Turns conditions into bitsets of document numbers. */
export class FilterBits {
  readonly #ids: IdTable;
  readonly #columns: Columns;
  readonly #searchText: TextSearch;
  readonly #recent = new Map<string, Bitset>();

  constructor(ids: IdTable, columns: Columns, searchText: TextSearch) {
    this.#ids = ids;
    this.#columns = columns;
    this.#searchText = searchText;
  }

  /** The live documents that meet `condition`. The set is shared, and valid until the next write. */
  of(condition: Condition): Bitset {
    const key = keyOf(condition);
    const bits = this.#recent.get(key) ?? this.#evaluate(condition, this.#ids.live);
    this.#recent.delete(key);
    this.#recent.set(key, bits);
    if (this.#recent.size > REMEMBERED_FILTERS) this.#recent.delete(this.#recent.keys().next().value!);
    return bits;
  }

  /** Must be called on every write. */
  forget(): void {
    if (this.#recent.size > 0) this.#recent.clear();
  }

  #evaluate(condition: Condition, among: Bitset): Bitset {
    if (condition.type === 'and') {
      // Text has to be read, so it is tested last, on what the columns have left.
      const parts = condition.of.toSorted((a, b) => readsText(a) - readsText(b));
      return parts.reduce((left, part) => this.#evaluate(part, left), among);
    }
    if (condition.type === 'not') return among.clone().andNot(this.#evaluate(condition.of, among));
    if (condition.type === 'contains') return this.#searchText(condition.text, among);

    const found = new Bitset(this.#ids.capacity);
    if (condition.type === 'or') for (const part of condition.of) found.or(this.#evaluate(part, among));
    if (condition.type === 'exists') this.#columns.get(condition.field).addExisting(found);
    if (condition.type === 'range') this.#columns.get(condition.field).addInRange(condition, found);
    if (condition.type === 'in') {
      for (const value of condition.values) {
        if (isIdLookup(condition)) this.#addId(value, found);
        else this.#columns.get(condition.field).addEqual(value, found);
      }
    }
    return found.and(among);
  }

  #addId(id: unknown, found: Bitset): void {
    const doc = this.#ids.numberOf(id as string);
    if (doc !== undefined) found.add(doc);
  }
}
