import type { Condition } from '../filters/condition.ts';
import type { Scalar } from '../filters/filter.ts';
import type { Document, Span, Vector } from './document.ts';
import type { Cancellable } from './models.ts';
import type { Scored, ScorePart } from './ranking.ts';
import type { Catalog } from './selection.ts';

export interface KeywordOptions {
  /** Obeys `"exact phrases"`, `+required` and `-excluded` words. By default a query is literal text. */
  syntax?: boolean;
  /** Reads the last word as the start of a word, for search as you type. */
  prefix?: boolean;
  /** Also searches for near spellings of the words that the index does not know. */
  typos?: boolean;
  /** Whether a hit needs `any` of the query's words, the default, or `all`. */
  match?: 'any' | 'all';
  /** Searches only these fields, at the index's weights or at those given. */
  fields?: readonly string[] | Readonly<Record<string, number>>;
}

export interface VectorOptions {
  /** Gives the hits of a full scan, also in a large index. */
  exact?: boolean;
  /** The share of the true nearest vectors to find. Less is faster. */
  recall?: number;
}

export interface RetrievalRequest extends Cancellable {
  query: string;
  keyword: KeywordOptions;
  bm25: { k1?: number; b?: number };
  /** The keyword leg may go beyond BM25, as with near identifiers in place of a missing one. */
  assisted: boolean;
  vector: VectorOptions;
  /** Both legs apply it before they pick their best. */
  filter: Condition | undefined;
  /** The documents that exist at all for this search. Statistics and suggestions come from them alone. */
  scope: Condition | undefined;
  /** Every field that the search will filter, boost, group, sort or count by. */
  metadataFields: readonly string[];
}

export interface QueryWord extends Span {
  text: string;
  /** How many documents hold it. */
  frequency: number;
  idf: number;
  stop: boolean;
}

/** The keyword side of one search. Hits are best first, with ties by id, and a longer list extends a shorter one. */
export interface KeywordLeg {
  /** How many documents the statistics count. */
  readonly size: number;
  readonly words: readonly QueryWord[];
  /** The query without operators and excluded words, which is what a model should read. */
  readonly plainText: string;
  readonly corrections: readonly { from: string; to: string }[];
  /** The query with its corrections made. */
  readonly suggestion: string | undefined;
  search(limit: number): Promise<Scored[]>;
  /** 0 for a document that does not match. */
  score(ids: readonly string[]): Promise<ArrayLike<number>>;
  /** The addends of a document's score. */
  explain(id: string): Promise<ScorePart[]>;
  /** How many documents hold an identifier's key, whatever the filter. Counting may stop past `LIMITS.holders`. */
  frequency(key: string): Promise<number>;
  /** The documents that pass the filter and hold an identifier's key. */
  holders(key: string): Promise<string[]>;
  /** The keys in the index that are most like one that it lacks, likest first. */
  nearest(key: string): Promise<string[]>;
  /** Those of some keys that are the whole value of a field of codes. */
  codes(keys: readonly string[]): Promise<string[]>;
  highlight(text: string): Span[];
  /** The stretches of `text` that match best, best first. */
  passages(text: string, options: { limit: number; length: number }): (Span & { score: number })[];
}

export interface VectorSearch {
  /** A longer list must extend a shorter one. */
  stable?: boolean;
  /** Only the scope and the query's syntax bind. */
  unfiltered?: boolean;
  /** The hits are candidates for a fusion, so a few of the last may be missed. */
  forFusion?: boolean;
}

/** The vector side of one search. A document scores as its best piece. */
export interface VectorLeg {
  /** How many documents have their vectors. */
  readonly size: number;
  search(vector: Vector, limit: number, options?: VectorSearch): Promise<Scored[]>;
  /** NaN for a document without a vector. */
  score(vector: Vector, ids: readonly string[]): Promise<ArrayLike<number>>;
  /** The stretches of a document's text that the model read, with their scores. */
  pieces(vector: Vector, id: string): Promise<(Span & { score: number })[]>;
  /** Each document's similarity to each, row by row. */
  similarities(ids: readonly string[]): Promise<ArrayLike<number>>;
}

/** All that the search pipeline sees of an index, for the length of one search. */
export interface Retrieval {
  readonly keyword: KeywordLeg;
  readonly vector: VectorLeg;
  readonly catalog: Catalog;
  /** The caller's own copies. A document that has gone, or no longer passes the filter, is undefined. */
  documents(ids: readonly string[]): Promise<(Document | undefined)[]>;
  /** Each document's values of a field. */
  values(field: string, ids: readonly string[]): Promise<(Scalar | undefined)[][]>;
  meets(condition: Condition, ids: readonly string[]): Promise<boolean[]>;
}
