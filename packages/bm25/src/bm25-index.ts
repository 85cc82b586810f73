import {
  ByteReader,
  ByteWriter,
  checkBatch,
  checkChoice,
  checkDocument,
  checkId,
  checkKeys,
  checkPage,
  checkQuery,
  type Document,
  type Fields,
  type Format,
  HybridError,
  IdTable,
  isRecord,
  type KeywordOptions,
  type Metadata,
  markDates,
  reviveDates,
  type Scored,
  type ScorePart,
  type Span,
  type Synonyms,
  type WithDates,
} from '@hybrid/core';
import { InvertedIndex } from './inverted-index.ts';
import { checkKeywordOptions, INDEX_OPTIONS, type IndexOptions } from './options.ts';
import type { KeywordReader } from './reader.ts';
import type { Completion } from './reading/complete.ts';
import { checkStore, highlighted, type Snippet, type Stored, storedParts } from './stored.ts';

export interface Bm25Options extends IndexOptions {
  /** The parts of each document to keep and return with hits: `title`, `text`, `metadata` or `metadata.<key>`. */
  store?: readonly string[] | undefined;
}

export interface Bm25SearchOptions extends KeywordOptions, Pick<IndexOptions, 'k1' | 'b'> {
  /** 10 by default. */
  limit?: number;
  offset?: number;
  /** Adds `highlights` and `snippet` to each hit, from its stored title and text. */
  highlight?: boolean;
  explain?: boolean;
}

export interface Bm25Hit<M extends object = Metadata> extends Scored {
  document?: Stored<M>;
  highlights?: { title?: Span[]; text?: Span[] };
  snippet?: Snippet;
  explanation?: ScorePart;
}

/** The sections are this header, the id table, the compact inverted index, and the stored parts by document. */
interface Header extends Pick<Bm25Options, 'k1' | 'b' | 'variant' | 'synonyms' | 'store'> {
  fields: Fields;
  analyzer: string;
}

const FORMAT: Format = { kind: 'BM25', version: 1 };

const SEARCH_OPTIONS = 'limit offset syntax prefix typos match fields k1 b highlight explain'.split(' ');
const FLAG = [true, false, undefined];

function revivedParts([id, saved]: [string, WithDates<Stored>]): [string, Stored] {
  const parts = reviveDates(saved);
  checkDocument({ id, text: '', ...parts });
  return [id, parts];
}

/** A keyword index in memory. Every call is synchronous. */
export class Bm25Index<M extends object = Metadata> {
  #ids = new IdTable();
  #index: InvertedIndex;
  #synonyms: Synonyms | undefined;
  readonly #store: string[];
  readonly #stored = new Map<string, Stored>();

  constructor(options: Bm25Options = {}) {
    checkKeys('the options of Bm25Index', options, [...INDEX_OPTIONS, 'store']);
    this.#store = checkStore(options.store ?? []);
    this.#index = new InvertedIndex(this.#ids, options);
    this.#synonyms = structuredClone(options.synonyms);
  }

  get size(): number {
    return this.#ids.size;
  }

  has(id: string): boolean {
    return this.#ids.numberOf(id) !== undefined;
  }

  /** Adds documents, and replaces those with the same ids. If one is refused, none is added. */
  upsert(documents: Iterable<Document<M>>): void {
    checkBatch('documents', documents);
    const batch = [...documents];
    for (const document of batch) checkDocument(document);
    for (const document of batch) {
      this.#remove(document.id);
      this.#ids.add(document.id);
      this.#index.add(document);
      if (this.#store.length > 0) this.#stored.set(document.id, storedParts(document, this.#store));
    }
    this.#reclaim();
  }

  /** Returns how many of the ids were there. */
  delete(ids: Iterable<string>): number {
    checkBatch('ids', ids);
    const [batch, before] = [[...ids], this.size];
    for (const id of batch) checkId(id);
    for (const id of batch) this.#remove(id);
    this.#reclaim();
    return before - this.size;
  }

  /** Replaces the synonyms. Nothing is indexed again. */
  setSynonyms(synonyms: Synonyms): void {
    this.#index.setSynonyms(synonyms);
    this.#synonyms = structuredClone(synonyms);
  }

  /** Does now the work that would be left to the next search, and gives back spare memory. */
  optimize(): void {
    if (this.size < this.#ids.capacity) this.#index.renumber(this.#ids.compact());
    this.#index.optimize();
  }

  /** The best matches, with ties in the order of their ids. A document that matches nothing is never a hit. */
  search(text: string, options: Bm25SearchOptions = {}): Bm25Hit<M>[] {
    checkQuery(text);
    checkKeys('the options of search', options, SEARCH_OPTIONS);
    checkKeywordOptions(options);
    const { limit, offset } = checkPage(options.limit, options.offset);
    const highlight = checkChoice('highlight', options.highlight, FLAG);
    const explain = checkChoice('explain', options.explain, FLAG);
    if (highlight && !this.#store.includes('text') && !this.#store.includes('title')) {
      throw new HybridError(
        'INVALID_OPTION',
        'There is no text to highlight.',
        "Create the index with store: ['text'].",
      );
    }
    const reader = this.#reader();
    const query = reader.parse(text, options);
    const ranked = reader.search(query, offset + limit);
    const hits: Bm25Hit<M>[] = this.#ids.named(ranked).slice(offset);
    if (this.#store.length === 0 && !explain) return hits;
    return hits.map((hit, i) => {
      const document = structuredClone(this.#stored.get(hit.id)) as Stored<M> | undefined;
      const parts = explain && reader.explain(query, ranked.docs[offset + i]!);
      return {
        ...hit,
        ...(document && { document }),
        ...(document && highlight && highlighted(reader, query, document)),
        ...(parts && { explanation: { label: 'bm25', value: hit.score, parts } }),
      };
    });
  }

  /** Ways to finish the last word of `text`, commonest first. */
  complete(text: string, options: { limit?: number } = {}): Completion[] {
    checkQuery(text);
    checkKeys('the options of complete', options, ['limit']);
    return this.#reader().complete(text, checkPage(options.limit).limit);
  }

  /** "Did you mean": the query with its unknown words corrected, or undefined if there is nothing to correct. */
  suggest(text: string): string | undefined {
    checkQuery(text);
    return this.#reader().parse(text, { typos: true }).suggestion;
  }

  /** The index as versioned, checksummed bytes, with no trace of removed documents. */
  save(): Uint8Array {
    this.#index.renumber(this.#ids.compact(), { forget: true });
    const { k1, b, variant, analyzer, ...settings } = this.#index.settings;
    const fields = Object.fromEntries(settings.fields.map(({ name, ...field }) => [name, field]));
    const [synonyms, store] = [this.#synonyms, this.#store];
    const writer = new ByteWriter();
    writer.json({ k1, b, variant, fields, synonyms, store, analyzer: analyzer.signature } satisfies Header);
    this.#ids.save(writer);
    this.#index.save(writer, { compact: true });
    writer.list(Array.from(this.#stored, ([id, parts]) => [id, markDates(parts)]));
    return writer.finish(FORMAT);
  }

  /** Code cannot be saved, so an index with a language or an analyzer of its own must be given the same one. */
  static load<M extends object = Metadata>(
    bytes: Uint8Array | ArrayBuffer,
    analysis: Pick<IndexOptions, 'language' | 'analyzer'> = {},
  ): Bm25Index<M> {
    checkKeys('the options of load', analysis, ['language', 'analyzer']);
    const reader = new ByteReader(bytes, FORMAT);
    const { analyzer: saved, ...header } = reader.json<Header>(isRecord);
    const index = new Bm25Index<M>({ ...header, ...analysis });
    const given = index.#index.settings.analyzer.signature;
    if (given !== saved) {
      const problem = `The index was analysed as "${saved}", and is being loaded as "${given}".`;
      throw new HybridError('INVALID_OPTION', problem, 'Pass the `language` or `analyzer` that it was built with.');
    }
    index.#ids = IdTable.load(reader);
    index.#index = InvertedIndex.load(reader, index.#ids, { ...header, ...analysis });
    for (const [id, parts] of reader.list(revivedParts)) index.#stored.set(id, parts);
    return index;
  }

  #remove(id: string): void {
    const doc = this.#ids.numberOf(id);
    if (doc === undefined) return;
    this.#index.remove(doc);
    this.#ids.remove(doc);
    this.#stored.delete(id);
  }

  #reclaim(): void {
    if (this.#ids.wasteful) this.#index.renumber(this.#ids.compact());
  }

  #reader(): KeywordReader {
    while (this.#index.maintain());
    return this.#index.reader();
  }
}
