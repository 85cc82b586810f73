import { markDates, type WithDates } from '@hybrid/core';
import type { Hit, SearchResult } from '@hybrid/search';

/** Looks only where a date can be, and gives the paths from the result. */
export function withDates(result: SearchResult): WithDates<SearchResult> {
  const hasDates = ({ group, document }: Hit): boolean =>
    group instanceof Date || markDates(document).dates !== undefined;
  if (!result.facets && !result.hits.some(hasDates)) return result;
  const hits = result.hits.map(({ group, document: { metadata } }) => ({ group, document: { metadata } }));
  const { dates } = markDates({ metadata: { hits, facets: result.facets } });
  return dates ? { ...result, dates: dates.map((path) => path.slice(1)) } : result;
}
