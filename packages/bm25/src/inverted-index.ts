import type { Bitset, ByteReader, ByteWriter, Document, IdTable, Synonyms } from '@hybrid/core';
import { Documents } from './documents/documents.ts';
import { Shapes } from './documents/shapes.ts';
import { Weighting } from './documents/weighting.ts';
import { type IndexOptions, resolveOptions, type Settings, weightsOf } from './options.ts';
import type { QueryOptions } from './query/parse.ts';
import { Thesaurus } from './query/synonyms.ts';
import { KeywordReader } from './reader.ts';
import { Corpus, type IndexParts, type OutsideStatistics } from './reading/corpus.ts';
import { Formula } from './scoring/formula.ts';
import { VARIANTS } from './scoring/variants.ts';
import type { Material } from './segments/invert.ts';
import { Segments } from './segments/segments.ts';
import { Codes } from './words/codes.ts';
import { Prefixes } from './words/prefixes.ts';
import { Spellings } from './words/spellings.ts';

/** Sealing this many bytes of tokens takes some 10 ms. */
const LONG_BACKLOG = 2 ** 18;

/** The vocabulary is rewritten when this many of its entries, and half of them, are only in removed documents. */
const MOST_DEAD_WORDS = 4096;

/** The keyword index by document number, for an owner that keeps the `IdTable` and shares it with other indexes. */
export class InvertedIndex {
  /** Rises with any change to the saved layout, or to how text is analysed. */
  static readonly version: number = 2;
  readonly settings: Settings;
  readonly #ids: IdTable;
  #parts: IndexParts & Material;
  #thesaurus: Thesaurus;
  /** The weights of the last search that gave its own. */
  #custom: Weighting | undefined;
  /** Readers by scope, with the whole index under the table itself. Any change drops them. */
  #readers: WeakMap<object, KeywordReader> | undefined;

  constructor(ids: IdTable, options: IndexOptions = {}) {
    this.settings = resolveOptions(options);
    this.#ids = ids;
    this.#parts = this.#partsOver(new Documents(this.settings.fields, this.settings.analyzer));
    this.#thesaurus = new Thesaurus(options.synonyms ?? [], this.settings.analyzer);
  }

  /** Adds the document that the table has just numbered. */
  add(document: Document<object>): void {
    this.#readers = undefined;
    this.#parts.documents.add(document);
  }

  remove(doc: number): void {
    this.#readers = undefined;
    this.#parts.documents.remove(doc);
    this.#parts.segments.remove(doc);
  }

  setSynonyms(synonyms: Synonyms): void {
    this.#thesaurus = new Thesaurus(synonyms, this.settings.analyzer);
    this.#readers = undefined;
  }

  /** Called during a long run of additions, this keeps the search that interrupts them from having to seal them all. */
  keepUp(): void {
    if (this.#parts.segments.backlog > LONG_BACKLOG) this.#parts.segments.seal();
  }

  /** Does one short step of deferred work, and says whether there may be more. */
  maintain(): boolean {
    this.#parts.segments.seal();
    return this.#parts.segments.maintain();
  }

  /** Does all deferred work, and gives back spare memory. */
  optimize(): void {
    const { segments, documents } = this.#parts;
    segments.seal();
    segments.mergeAll();
    documents.trim();
  }

  /** Follows `IdTable.compact`. With `forget`, no word of a removed document is left behind, whatever it costs. */
  renumber(numbers: Int32Array, { forget = false }: { forget?: boolean } = {}): void {
    const { documents, segments, weighting } = this.#parts;
    [this.#readers, this.#custom] = [undefined, undefined];
    documents.renumber(numbers);
    segments.renumber(numbers);
    weighting.forgetDocuments();
    segments.seal();
    const { vocabulary } = documents;
    let dead = 0;
    for (let word = 0; word < vocabulary.table.count; word++) {
      if (!segments.frequencies[vocabulary.isWord(word) ? vocabulary.terms[word]! : word]) dead++;
    }
    const wasteful = dead > MOST_DEAD_WORDS && dead * 2 > vocabulary.table.count;
    if (forget || wasteful) this.#parts = this.#partsOver(documents.rewritten());
  }

  /** With `within`, a set of live documents, the reader sees those alone. `outside` replaces its statistics. */
  reader(within?: Bitset, outside?: OutsideStatistics): KeywordReader {
    this.#readers ??= new WeakMap();
    let reader = this.#readers.get(within ?? this.#ids);
    if (reader && !outside) return reader;
    this.#parts.segments.seal();
    const corpus = new Corpus(this.#parts, this.#ids, this.settings.variant, within, outside);
    reader = new KeywordReader(corpus, this.#thesaurus, (options) => this.#formula(corpus, options));
    if (!outside) this.#readers.set(within ?? this.#ids, reader);
    return reader;
  }

  /** A `compact` save has only the documents' tokens, at a third of the size, and is inverted again when first searched. */
  save(writer: ByteWriter, { compact = false }: { compact?: boolean } = {}): void {
    const { documents, shapes, segments } = this.#parts;
    writer.json(compact);
    documents.save(writer, !compact);
    if (compact) return;
    segments.seal();
    shapes.save(writer);
    segments.save(writer);
  }

  /** The table and the options must be those that it was saved with. */
  static load(reader: ByteReader, ids: IdTable, options: IndexOptions = {}): InvertedIndex {
    const index = new InvertedIndex(ids, options);
    const { documents, shapes, segments } = index.#parts;
    const compact = reader.json<boolean>();
    documents.load(reader, ids);
    if (compact) return index;
    shapes.load(reader);
    segments.load(reader);
    return index;
  }

  #partsOver(documents: Documents): IndexParts & Material {
    const { fields, vocabulary } = documents;
    const { table } = vocabulary;
    const weighting = new Weighting(fields.map(({ weight }) => weight));
    const material = { documents, shapes: new Shapes(fields.length), weighting };
    const finders = { prefixes: new Prefixes(table), spellings: new Spellings(table), codes: new Codes(table) };
    return { ...material, ...finders, segments: new Segments(material, this.#ids) };
  }

  #formula(corpus: Corpus, options: QueryOptions): Formula {
    const { documents, shapes, weighting: indexed } = this.#parts;
    const { k1, b, variant, fields } = this.settings;
    let weighting = indexed;
    if (options.fields !== undefined) {
      const weights = weightsOf(fields, options.fields);
      if (weights.join() !== this.#custom?.weights.join()) this.#custom = new Weighting(weights);
      weighting = this.#custom!;
    }
    weighting.update(documents, shapes);
    const averageLength = corpus.outside?.averageLength ?? weighting.sum(corpus.totals) / corpus.size;
    return new Formula(VARIANTS[variant].curve(options.k1 ?? k1), options.b ?? b, averageLength, weighting, indexed);
  }
}
