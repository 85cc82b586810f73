import {
  type Bitset,
  grown,
  isRecord,
  type Ordered,
  orderedForm,
  type RangeCondition,
  type Scalar,
  type ValueKind,
} from '@hybrid/core';
import { SortedKeys } from './sorted-keys.ts';

/** Entry 0 is never used, so that zeroed memory means "none". */
const NONE = 0;

/**
 * One field of every document. Each distinct value has an ordinal, and an entry says that a document has a value.
 * A document's entries are adjacent, which serves facets and sorting. A value's are chained, which serves filters.
 */
export class Column {
  /** By ordinal. Objects and empty arrays share one `undefined`: they exist, but equal nothing. */
  readonly values: (Scalar | undefined)[] = [];
  readonly #ordinals = new Map<unknown, number>();
  readonly #dateOrdinals = new Map<unknown, number>();
  readonly #orderedForms: (Ordered | undefined)[] = [];
  readonly #sorted = new Map<ValueKind, SortedKeys>();

  #entries = 1;
  #deadEntries = 0;
  #entryDoc = new Int32Array(0);
  #entryOrdinal = new Int32Array(0);
  #entryBefore = new Int32Array(0);
  #lastEntryOfValue = new Int32Array(0);
  #firstEntryOfDoc = new Int32Array(0);
  #entryCountOfDoc = new Int32Array(0);

  /** Whether most entries are left over from earlier values, so that `renumbered` would pay. */
  get wasteful(): boolean {
    return this.#deadEntries > 1024 && this.#deadEntries * 2 > this.#entries;
  }

  set(doc: number, values: readonly unknown[]): void {
    const ordinals = values.map((value) => this.#ordinalFor(value));
    const distinct = ordinals.length > 1 ? [...new Set(ordinals)] : ordinals;
    const held = this.count(doc);
    if (held === distinct.length && distinct.every((ordinal, i) => ordinal === this.ordinal(doc, i))) return;
    if (held > 0) this.#entryDoc.fill(-1, this.#firstEntryOfDoc[doc], this.#firstEntryOfDoc[doc]! + held);
    this.#deadEntries += held;
    this.#firstEntryOfDoc = grown(this.#firstEntryOfDoc, doc + 1);
    this.#entryCountOfDoc = grown(this.#entryCountOfDoc, doc + 1);
    this.#firstEntryOfDoc[doc] = this.#entries;
    this.#entryCountOfDoc[doc] = distinct.length;
    for (const ordinal of distinct) this.#append(doc, ordinal);
  }

  /** How many distinct values a document has. */
  count(doc: number): number {
    return doc < this.#entryCountOfDoc.length ? this.#entryCountOfDoc[doc]! : 0;
  }

  /** The ordinal of a document's `nth` value. */
  ordinal(doc: number, nth: number): number {
    return this.#entryOrdinal[this.#firstEntryOfDoc[doc]! + nth]!;
  }

  /** How the value with this ordinal sorts. False and true sort as 0 and 1. */
  orderedForm(ordinal: number): Ordered | undefined {
    const forms = this.#orderedForms;
    while (forms.length <= ordinal) {
      const value = this.values[forms.length];
      forms.push(orderedForm(typeof value === 'boolean' ? Number(value) : value));
    }
    return forms[ordinal];
  }

  valuesOf(doc: number): (Scalar | undefined)[] {
    return Array.from({ length: this.count(doc) }, (_, nth) => this.values[this.ordinal(doc, nth)]);
  }

  addEqual(value: unknown, found: Bitset): void {
    const ordinal = this.#ordinals.get(value);
    if (ordinal !== undefined) this.#addHolders(ordinal, found);
  }

  addInRange(range: RangeCondition, found: Bitset): void {
    const sorted = this.#sorted.get(range.kind) ?? new SortedKeys(range.kind, this.values);
    this.#sorted.set(range.kind, sorted);
    for (const { ordinal } of sorted.between(range.lower, range.upper)) this.#addHolders(ordinal, found);
  }

  addExisting(found: Bitset): void {
    for (let doc = 0; doc < this.#entryCountOfDoc.length; doc++) if (this.#entryCountOfDoc[doc]! > 0) found.add(doc);
  }

  /** A copy without dead entries or unused values. `numbers` maps old document numbers to new ones. */
  renumbered(numbers?: Int32Array): Column {
    const copy = new Column();
    for (let doc = 0; doc < this.#entryCountOfDoc.length; doc++) {
      if (this.count(doc) > 0) copy.set(numbers ? numbers[doc]! : doc, this.valuesOf(doc));
    }
    return copy;
  }

  #ordinalFor(given: unknown): number {
    const value = Array.isArray(given) || isRecord(given) ? undefined : (given as Scalar);
    const ordinals = value instanceof Date ? this.#dateOrdinals : this.#ordinals;
    const key = value instanceof Date ? value.getTime() : value;
    let ordinal = ordinals.get(key);
    if (ordinal === undefined) {
      ordinal = this.values.push(value) - 1;
      ordinals.set(key, ordinal);
      this.#lastEntryOfValue = grown(this.#lastEntryOfValue, ordinal + 1);
    }
    return ordinal;
  }

  #append(doc: number, ordinal: number): void {
    const entry = this.#entries++;
    this.#entryDoc = grown(this.#entryDoc, entry + 1);
    this.#entryOrdinal = grown(this.#entryOrdinal, entry + 1);
    this.#entryBefore = grown(this.#entryBefore, entry + 1);
    this.#entryDoc[entry] = doc;
    this.#entryOrdinal[entry] = ordinal;
    this.#entryBefore[entry] = this.#lastEntryOfValue[ordinal]!;
    this.#lastEntryOfValue[ordinal] = entry;
  }

  #addHolders(ordinal: number, found: Bitset): void {
    for (let entry = this.#lastEntryOfValue[ordinal]!; entry !== NONE; entry = this.#entryBefore[entry]!) {
      const doc = this.#entryDoc[entry]!;
      if (doc >= 0) found.add(doc);
    }
  }
}
