import type {
  Cancellable,
  FacetRange,
  FieldName,
  Filter,
  KeywordOptions,
  Metadata,
  RankingSettings,
  Vector,
  VectorOptions,
} from '@hybrid/core';

/** Multiplies a hit's score by `1 + weight × signal`, where the signal runs from 0 to 1. `weight` is 0.5 by default. */
export type Boost<M extends object = Metadata> = { weight?: number } & (
  | /** 1 for a document that passes the filter. */ { type: 'filter'; filter: Filter<M> }
  | /** Rises with a number, and is a half at `pivot`. */ { type: 'popularity'; field: FieldName<M>; pivot: number }
  | /** Halves with every `halfLifeDays` before `now`. */ {
      type: 'recency';
      field: FieldName<M>;
      halfLifeDays: number;
      now?: Date | string;
    }
);

export interface FacetOptions<M extends object = Metadata> {
  field: FieldName<M>;
  /** Counts by range, and not by value. */
  ranges?: readonly FacetRange[];
  /** How many of the commonest values to return: 10 by default. */
  limit?: number;
  /** Counts as if the filter said nothing of this field, so that the other choices stay on show. */
  ignoreOwnFilter?: boolean;
}

export interface SortOptions<M extends object = Metadata> {
  field: FieldName<M>;
  order?: 'asc' | 'desc';
}

export interface SearchOptions<M extends object = Metadata>
  extends RankingSettings,
    KeywordOptions,
    VectorOptions,
    Cancellable {
  limit?: number;
  offset?: number;
  filter?: Filter<M>;
  /** The query's vector. With it, no model runs. */
  vector?: Vector;
  /** A leg's hits below its floor do not count as its hits. There is no floor by default. */
  minScore?: { bm25?: number; vector?: number };
  /** On by default when the index has a reranker. A number says how many hits it reads. */
  rerank?: boolean | number;
  /** From 0 to 1: how far a hit falls for being like the ones above it. */
  diversity?: number;
  boosts?: readonly Boost<M>[];
  /** Like `sort` and `count`, it narrows the hits to the relevant matches. */
  facets?: readonly (FieldName<M> | FacetOptions<M>)[];
  /** Orders the relevant matches by fields. Documents without a value go last. */
  sort?: SortOptions<M> | readonly SortOptions<M>[];
  count?: boolean;
  /** Keeps the best hit, or the best `limit` hits, for each value of a field. */
  groupBy?: FieldName<M> | { field: FieldName<M>; limit?: number };
  /** Adds `snippet` and `highlights` to each hit. */
  highlight?: boolean;
  /** How many of its best passages each hit carries. */
  passages?: number;
  /** Adds `explanation` to each hit, and `timings` to the result. */
  explain?: boolean;
}

export type SimilarOptions<M extends object = Metadata> = Omit<
  SearchOptions<M>,
  'vector' | 'rerank' | keyof RankingSettings | keyof KeywordOptions
>;

export interface CompleteOptions<M extends object = Metadata> {
  limit?: number;
  filter?: Filter<M>;
}

export interface ListOptions<M extends object = Metadata> {
  /** From the page before. */
  cursor?: string | undefined;
  /** 100 by default. */
  limit?: number;
  filter?: Filter<M>;
  /** Includes the vectors that you supplied, so that the documents can be upserted elsewhere without loss. */
  vectors?: boolean;
}
