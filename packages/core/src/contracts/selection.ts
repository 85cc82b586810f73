import type { Condition } from '../filters/condition.ts';
import type { Scalar } from '../filters/filter.ts';

/** Holds `from` and everything up to, but not including, `to`. Both are numbers, or both are dates. */
export interface FacetRange {
  from?: number | Date | string;
  to?: number | Date | string;
}

/** How many documents have a value, or a value in a range. */
export interface FacetCount extends FacetRange {
  value?: Scalar;
  count: number;
}

export interface SortKey {
  field: string;
  order: 'asc' | 'desc';
}

/** Which documents answer a query, before any filter. */
export interface Relevance {
  /** Every document, every keyword hit, those that hold all the words or score near the best, or none of these. */
  keyword: 'everything' | 'hits' | 'strong-hits' | 'nothing';
  /** A keyword hit below this score is none. */
  floor?: number | undefined;
  /** These too. */
  ids: readonly string[];
}

/** The relevant documents. Each call applies the filter that it is given, and always the scope. */
export interface Selection {
  /** With `groupBy`, each value of the field counts for at most `limit` documents. */
  count(filter: Condition | undefined, groupBy?: { field: string; limit: number }): Promise<number>;
  /** The commonest values of a field, commonest first. */
  countValues(filter: Condition | undefined, field: string, limit: number): Promise<FacetCount[]>;
  /** Ties, and all documents when there are no keys, go by id. */
  sorted(filter: Condition | undefined, keys: readonly SortKey[], limit: number): Promise<string[]>;
}

/** What sorting, facets and counts need. An engine that lacks them refuses by name. */
export interface Catalog {
  /** Picks the relevant documents, and from then on both legs return no others. */
  select(relevance: Relevance): Promise<Selection>;
}
