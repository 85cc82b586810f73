import type { Completion, Snippet } from '@hybrid/bm25';
import type {
  Document,
  DocumentInput,
  FacetCount,
  IndexSettings,
  Metadata,
  Scalar,
  ScorePart,
  Span,
} from '@hybrid/core';
import type { Route } from '@hybrid/router';

export type { Completion };

/** A stretch of a document's text. Its own offsets and those of its highlights all count from the start of that text. */
export type Passage = Snippet;

export interface Hit<M extends object = Metadata> {
  id: string;
  /** What the hits are ordered by. Compare it only within one search. */
  score: number;
  document: Document<M>;
  /** Each retriever's own score. One that did not run, or did not match, is absent. */
  scores: { bm25?: number; vector?: number; rerank?: number };
  /** Its value of the `groupBy` field. */
  group?: Scalar;
  snippet?: Passage;
  /** The matches in `title` and `text`, and in each searched metadata field that holds one string. */
  highlights?: Record<string, Span[]>;
  /** Best first. */
  passages?: Passage[];
  /** Its parts add up to `score`. */
  explanation?: ScorePart;
}

export interface SearchResult<M extends object = Metadata> {
  hits: Hit<M>[];
  route: Route;
  /** Nothing matched well: the hits, if any, are only the nearest there are. */
  weak: boolean;
  /** A model failed or timed out, and the search went on without it. This is the cause. */
  degraded?: string;
  /** Present while some documents still wait for their vectors. */
  embedded?: { done: number; total: number };
  /** With `typos`: the words that were also searched for in another spelling. */
  corrections?: { from: string; to: string }[];
  /** With `typos`: the query as it was probably meant. */
  suggestion?: string;
  /** How many hits there are on all pages together. */
  count?: number;
  facets?: Record<string, FacetCount[]>;
  /** Milliseconds by stage. */
  timings?: Record<string, number>;
}

export interface DocumentPage<M extends object = Metadata> {
  documents: DocumentInput<M>[];
  /** Absent on the last page. */
  cursor?: string;
}

export interface IndexStatus {
  documents: number;
  /** How many documents have their vectors. */
  embedded: number;
  sources: number;
  settings: IndexSettings;
  /** Why embedding in the background last stopped. It is tried again. */
  embeddingError?: string;
}
