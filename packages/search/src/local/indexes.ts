import { InvertedIndex } from '@hybrid/bm25';
import { Bitset, type Change, type Condition, type Field, IdTable, type Store, type Synonyms } from '@hybrid/core';
import type { Language } from '@hybrid/text';
import { Columns } from '../metadata/columns.ts';
import { FilterBits } from '../metadata/filter-bits.ts';
import { IdOrder } from './id-order.ts';
import { ShownDocuments } from './shown-documents.ts';
import { StoredVectors } from './stored-vectors.ts';

/** How text becomes terms. Built indexes are good only for the analysis that they were built with. */
export interface Analysis {
  language: Language | undefined;
  fields: Record<string, Omit<Field, 'name'>>;
}

/** The structures that searches run on. They share document numbers, and all of them can be rebuilt from the store. */
export class Indexes {
  /** Rises with every change. Document numbers, readers and bitsets are good only while it stands still. */
  generation = 0;
  readonly ids: IdTable;
  readonly keywords: InvertedIndex;
  readonly vectors: StoredVectors;
  readonly columns: Columns;
  readonly order: IdOrder;
  readonly shown: ShownDocuments;
  readonly #filters: FilterBits;
  readonly #store: Store;

  constructor(store: Store, ids: IdTable, keywords: InvertedIndex, vectors: StoredVectors) {
    this.#store = store;
    this.ids = ids;
    this.keywords = keywords;
    this.vectors = vectors;
    this.columns = new Columns(ids, store);
    this.order = new IdOrder(ids);
    this.shown = new ShownDocuments(store);
    this.#filters = new FilterBits(ids, this.columns, (text, among) => this.#containing(text, among));
  }

  static empty(store: Store, analysis: Analysis): Indexes {
    const ids = new IdTable();
    return new Indexes(store, ids, new InvertedIndex(ids, analysis), new StoredVectors(store, ids));
  }

  /** The live documents that meet a condition, whose columns must have been prepared. Callers only read it. */
  bits(condition: Condition | undefined): Bitset {
    return condition ? this.#filters.of(condition) : this.ids.live;
  }

  /** Everything up to revision `settled` is already here, so text and vectors no newer than that are left alone. */
  apply({ id, stored }: Change, settled: number): void {
    this.#touch();
    this.shown.forget(id);
    let doc = this.ids.numberOf(id);
    if (doc === undefined && stored) this.order.add(id);
    if (doc !== undefined && (!stored || stored.textRevision > settled)) {
      this.#remove(doc);
      doc = undefined;
    }
    if (!stored) return;
    const isNew = doc === undefined;
    doc ??= this.ids.add(id);
    if (isNew) this.keywords.add(stored.document);
    this.keywords.keepUp();
    if (stored.vectorRevision === 0) this.vectors.remove(doc);
    else if (isNew || stored.vectorRevision > settled) this.vectors.read(doc);
    this.columns.set(doc, stored.document);
  }

  setSynonyms(synonyms: Synonyms): void {
    this.#touch();
    this.keywords.setSynonyms(synonyms);
  }

  /** Does one short step of deferred work, and says whether more remains. */
  maintain(): boolean {
    this.generation++;
    if (!this.ids.wasteful || !this.vectors.ready) return this.keywords.maintain() || this.vectors.maintain();
    this.#touch();
    const numbers = this.ids.compact();
    for (const part of [this.keywords, this.vectors, this.columns]) part.renumber(numbers);
    return true;
  }

  #touch(): void {
    this.generation++;
    this.#filters.forget();
  }

  #remove(doc: number): void {
    for (const part of [this.keywords, this.vectors, this.columns, this.ids]) part.remove(doc);
  }

  /** The keyword index says where the text may be, and only those documents are read. */
  #containing(text: string, among: Bitset): Bitset {
    const candidates = this.keywords.reader().mayContain(text)?.clone().and(among) ?? among;
    return Bitset.from(candidates.toArray().filter((doc) => this.#store.get(this.ids.idOf(doc))?.text.includes(text)));
  }
}
