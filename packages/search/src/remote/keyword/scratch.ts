import {
  type IndexOptions,
  InvertedIndex,
  type KeywordQuery,
  type KeywordReader,
  type QueryOptions,
} from '@hybrid/bm25';
import { Bitset, type Document, IdTable, Turns } from '@hybrid/core';
import { hasTerm } from '../served/predicates.ts';
import type { Statistics } from './statistics.ts';

export interface Parsed {
  reader: KeywordReader;
  query: KeywordQuery;
}

/** No document's id is empty. */
const NO_DOCUMENT = '';

/**
 * The built-in index over the documents that a search has fetched, under the statistics of the engine's whole
 * collection. So a query is parsed and scored by the same code wherever the documents live.
 */
export class Scratch {
  readonly ids: IdTable = new IdTable();
  /** Good once `add` has resolved. */
  parsed!: Parsed;
  readonly #index: InvertedIndex;
  readonly #members = new Bitset();
  readonly #statistics: Statistics;
  readonly #parse: (reader: KeywordReader) => KeywordQuery;
  readonly #frequencies = new Map<string, number>();
  readonly #turns = new Turns();

  /** `vocabulary` has the words whose terms must be known even if no fetched document has them. */
  constructor(options: IndexOptions, vocabulary: string, statistics: Statistics, query: string, how: QueryOptions) {
    this.#index = new InvertedIndex(this.ids, options);
    this.#statistics = statistics;
    this.#parse = (reader) => reader.parse(query, how);
    const names = this.#index.settings.fields.map(({ name }) => name.replace(/^metadata\./, ''));
    this.ids.add(NO_DOCUMENT);
    // Any one field may be the only one that is searched.
    const metadata = Object.fromEntries(names.map((name) => [name, vocabulary]));
    this.#index.add({ id: NO_DOCUMENT, title: vocabulary, text: vocabulary, metadata });
  }

  add(documents: readonly Document[]): Promise<Parsed> {
    return this.#turns.take(async () => {
      const unseen = documents.filter(({ id }) => this.ids.numberOf(id) === undefined);
      if (this.parsed && unseen.length === 0) return this.parsed;
      for (const document of new Set(unseen)) {
        this.#members.add(this.ids.add(document.id));
        this.#index.add(document);
      }
      this.parsed = await this.#ask((reader) => ({ reader, query: this.#parse(reader) }));
      return this.parsed;
    });
  }

  ask<T>(question: (reader: KeywordReader) => T): Promise<T> {
    return this.#turns.take(() => this.#ask(question));
  }

  /** The index asks for frequencies synchronously, so a question is put again until it needs none that is unknown. */
  async #ask<T>(question: (reader: KeywordReader) => T): Promise<T> {
    const { size, averageLength } = this.#statistics;
    for (;;) {
      const unknown = new Map<string, readonly string[]>();
      const frequency = (terms: readonly string[]): number => {
        const key = JSON.stringify(terms);
        if (!this.#frequencies.has(key)) unknown.set(key, terms);
        return this.#frequencies.get(key) ?? 1;
      };
      const answer = question(this.#index.reader(this.#members, { size, averageLength, frequency }));
      if (unknown.size === 0) return answer;
      await Promise.all(
        Array.from(unknown, async ([key, terms]) =>
          this.#frequencies.set(key, await this.#statistics.count(hasTerm(...terms))),
        ),
      );
    }
  }
}
