import { byScore, type EngineQuery, LIMITS, type WeightedTerm } from '@hybrid/core';
import { Filters, type FilterValue } from 'weaviate-client';
import { keyOfSortKey, tokenOf } from '../shared/spelling.ts';
import { filterOf, type Rows, thisMinute } from './schema.ts';

/** Weaviate's BM25 has no boost for a term, but counts it each time that it comes. A boost of 1 is this many times. */
const REPEATS = 10;

/** Weaviate flushes its writes within a minute by default. */
const UNFLUSHED_MINUTES = 2;

/**
 * The keys of the best matches. Among objects that it has not yet flushed to disk, Weaviate 1.35 returns the first that
 * match and not the best, since it takes their highest possible score for 0. So recent ones are also asked for in full.
 */
export async function bestMatches(
  rows: Rows,
  terms: readonly WeightedTerm[],
  { where, limit }: EngineQuery,
): Promise<string[]> {
  const text = terms.map(({ term, boost }) => `${tokenOf(term)} `.repeat(Math.ceil(boost * REPEATS))).join('');
  const search = (filters: FilterValue | undefined, most: number) =>
    rows.query.bm25(text, {
      filters,
      limit: most,
      queryProperties: ['terms'],
      returnProperties: ['key'],
      returnMetadata: ['score'],
    });
  const admitted = where && filterOf(rows, where);
  const recent = rows.filter.byProperty('minute').greaterOrEqual(thisMinute() - UNFLUSHED_MINUTES);
  const lists = await Promise.all([
    search(admitted, limit),
    search(admitted ? Filters.and(admitted, recent) : recent, LIMITS.resultDepth),
  ]);
  const hits = lists.flatMap(({ objects }) =>
    objects.map(({ properties, metadata }) => ({ id: properties.key, score: metadata!.score! })),
  );
  return [...new Set(hits.sort(byScore).map(({ id }) => id))].slice(0, limit).map(keyOfSortKey);
}
