import type { Scored, Vector, VectorSearch } from '@hybrid/core';
import type { SearchRun } from './search-run.ts';
import { RELEVANT, UNRELATED_COSINE } from './tuning.ts';

/** What each leg returned. One that did not run is undefined. */
export interface Lists {
  keyword: Scored[] | undefined;
  vector: Scored[] | undefined;
}

const above = (floor: number | undefined, hits: Scored[]): Scored[] =>
  floor === undefined ? hits : hits.filter(({ score }) => score >= floor);

export function keywordHits(run: SearchRun, limit: number): Promise<Scored[]> {
  return run.timed('keyword', async () => above(run.plan.minScore.bm25, await run.retrieval.keyword.search(limit)));
}

export function vectorHits(run: SearchRun, vector: Vector, limit: number, options?: VectorSearch): Promise<Scored[]> {
  const search = async (): Promise<Scored[]> => run.retrieval.vector.search(vector, limit, options);
  return run.timed('vector', async () => above(run.plan.minScore.vector, await search()));
}

/** What a document of average length scores for having each word of the query once. Unknown words count too. */
export function totalIdf({ retrieval }: SearchRun): number {
  return retrieval.keyword.words.reduce((sum, { idf }) => sum + idf, 0);
}

/** Fewer hits than this may all be relevant, and say nothing of what an unrelated document scores. */
export const FEWEST_FOR_BACKGROUND = 20;
/** Models such as e5 give even unrelated texts more than this, and there a hit must stand out from the rest. */
const CROWDED = { cosine: 0.7, lead: 0.2 };

/** Whether the best of some vector hits is about the query at all. */
export function isRelated(hits: readonly Scored[]): boolean {
  const [best, last] = [hits[0]?.score ?? 0, hits.at(-1)?.score ?? 0];
  const crowded = hits.length >= FEWEST_FOR_BACKGROUND && last > CROWDED.cosine;
  return crowded ? best - last >= CROWDED.lead * (1 - last) || best > 0.9 : best >= UNRELATED_COSINE;
}

/** The vector hits that are near the best. Every document is a vector hit of sorts, so counts need a line drawn. */
export function relevantAmong(hits: readonly Scored[]): Scored[] {
  if (!isRelated(hits)) return [];
  const background =
    hits.length >= FEWEST_FOR_BACKGROUND ? hits.at(-1)!.score : Math.min(hits.at(-1)!.score, UNRELATED_COSINE);
  return hits.filter(({ score }) => score >= background + RELEVANT.share * (hits[0]!.score - background));
}
