import type { KeywordQuery, KeywordReader, QueryOptions } from '@hybrid/bm25';
import { Bitset, type Relevance, type RetrievalRequest } from '@hybrid/core';
import type { Indexes } from '../local/indexes.ts';

/** A hit that lacks some of the query's words is still relevant if it scores this share of the best hit. */
const STRONG_SHARE = 0.6;

/** One search in terms of document numbers. An undefined set stands for every document. */
export interface Numbered {
  reader: KeywordReader;
  query: KeywordQuery;
  scope: Bitset | undefined;
  /** The scope, and what the query's syntax demands. */
  eligible: Bitset | undefined;
  /** Those of `eligible` that answer the query, once they have been selected. */
  relevant: Bitset | undefined;
  /** Those of `relevant` that pass the filter. Hits come from these. */
  admitted: Bitset | undefined;
}

/** A write may land between two steps of a search, and renumber everything. The view then works the numbers out again. */
export class View {
  readonly indexes: Indexes;
  readonly request: RetrievalRequest;
  readonly #options: QueryOptions;
  #relevance: Relevance | undefined;
  #numbered: Numbered | undefined;
  #generation = -1;

  constructor(indexes: Indexes, request: RetrievalRequest) {
    this.indexes = indexes;
    this.request = request;
    this.#options = { ...request.keyword, ...request.bm25, assisted: request.assisted };
  }

  /** Good until the next `await`. */
  get now(): Numbered {
    if (!this.#numbered || this.#generation !== this.indexes.generation) this.#numbered = this.#number();
    this.#generation = this.indexes.generation;
    return this.#numbered;
  }

  narrow(relevance: Relevance): void {
    [this.#relevance, this.#numbered] = [relevance, undefined];
  }

  /** One value for each id, worked out by document number. A document that has gone gets `missing`. */
  mapIds<T>(ids: readonly string[], missing: T, ofDocs: (docs: Int32Array) => ArrayLike<T>): ArrayLike<T> {
    const numbers = ids.map((id) => this.indexes.ids.numberOf(id));
    const docs = new Int32Array(numbers.filter((doc) => doc !== undefined));
    const values = ofDocs(docs);
    let next = 0;
    return docs.length === ids.length ? values : numbers.map((doc) => (doc === undefined ? missing : values[next++]!));
  }

  #number(): Numbered {
    const { indexes, request } = this;
    const scope = request.scope && indexes.bits(request.scope);
    const reader = indexes.keywords.reader(scope);
    const query = reader.parse(request.query, this.#options);
    const eligible = both(scope, reader.constraint(query));
    const relevant = both(eligible, this.#relevance && this.#relevant(reader, query, this.#relevance));
    const admitted = both(relevant, request.filter && indexes.bits(request.filter));
    return { reader, query, scope, eligible, relevant, admitted };
  }

  #relevant(reader: KeywordReader, query: KeywordQuery, { keyword, floor, ids }: Relevance): Bitset | undefined {
    if (keyword === 'everything') return undefined;
    const found = Bitset.from(ids.flatMap((id) => this.indexes.ids.numberOf(id) ?? []));
    if (keyword === 'nothing') return found;
    if (keyword === 'hits' && floor === undefined) return found.or(reader.matches(query));
    const docs = reader.matches(query).toArray();
    const scores = reader.score(query, docs);
    const strong = keyword === 'hits' ? 0 : STRONG_SHARE * scores.reduce((best, score) => Math.max(best, score), 0);
    const complete = reader.matches({ ...query, all: true });
    for (let i = 0; i < docs.length; i++) {
      if (scores[i]! >= (floor ?? 0) && (scores[i]! >= strong || complete.has(docs[i]!))) found.add(docs[i]!);
    }
    return found;
  }
}

export function both(a: Bitset | undefined, b: Bitset | undefined): Bitset | undefined {
  return a && b ? a.clone().and(b) : (a ?? b);
}
