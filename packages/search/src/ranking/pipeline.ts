import type { Selection } from '@hybrid/core';
import type { Route } from '@hybrid/router';
import type { SearchResult } from '../api/results.ts';
import { countFacets } from '../results/facets.ts';
import { hitsOf } from '../results/hits.ts';
import { type Order, pageOf } from '../results/page.ts';
import { findHolders, type Holders } from './guarantee.ts';
import { isRelated, keywordHits, type Lists, relevantAmong, totalIdf, vectorHits } from './legs.ts';
import { queryVector } from './query-vector.ts';
import { headDepth, Ranking } from './ranking.ts';
import { chooseRoute, chosenWeights, withoutModel } from './routing.ts';
import { idsOf, type SearchRun } from './search-run.ts';
import { GOOD_MATCH_SHARE, RELEVANT } from './tuning.ts';

/** A query's whole path: route, retrieve, fuse, adjust, page. Every index and every engine goes through this one. */
export async function runSearch(run: SearchRun): Promise<SearchResult> {
  const { plan, retrieval } = run;
  const { keyword, vector } = retrieval;
  const found = await find(run);
  const { route, selection } = found;
  plan.request.signal?.throwIfAborted();
  const page = await pageOf(run, found.order);
  const result: SearchResult = { hits: await run.timed('documents', () => hitsOf(run, page)), route, weak: found.weak };
  if (run.degraded !== undefined) result.degraded = run.degraded;
  if (vector.size < keyword.size && (vector.size > 0 || run.equipment.embedder)) {
    result.embedded = { done: vector.size, total: keyword.size };
  }
  if (keyword.suggestion !== undefined)
    [result.corrections, result.suggestion] = [[...keyword.corrections], keyword.suggestion];
  if (plan.count) result.count = await selection!.count(plan.request.filter, plan.groupBy);
  if (plan.facets) result.facets = await run.timed('facets', () => countFacets(run, selection!));
  if (plan.explain) result.timings = run.timings;
  return result;
}

interface Found {
  route: Route;
  order: Order;
  /** The relevant matches, if they are to be sorted or counted. */
  selection: Selection | undefined;
  weak: boolean;
}

async function find(run: SearchRun): Promise<Found> {
  const { plan, retrieval } = run;
  let route = await run.timed('route', () => chooseRoute(run));
  if (plan.browsing) {
    const selection = await retrieval.catalog.select({ keyword: 'everything', ids: [] });
    return { route, order: sorted(run, selection), selection, weak: false };
  }
  const holders = await findHolders(run, route);
  const depth = headDepth(run, route, holders);
  const selects = plan.count || plan.facets !== undefined || plan.sort.length > 0;
  const byKeyword = route.weights[0] > 0;
  // The keyword leg runs while the model reads the query, unless the vector must first say what is relevant.
  const [vector, early] = await Promise.all([
    route.weights[1] > 0 ? queryVector(run) : undefined,
    byKeyword && !selects ? keywordHits(run, depth) : undefined,
  ]);
  run.vector = vector;
  if (run.degraded !== undefined) route = withoutModel(route);
  else if (byKeyword && vector) route = { ...route, weights: [...(chosenWeights(run) ?? route.weights)] };

  const selection = selects ? await select(run, route, holders) : undefined;
  // A leg that the caller gave no weight brings no hits, as they would match nothing that counts.
  const [keywordList, vectorList] = await Promise.all([
    byKeyword ? (route.weights[0] > 0 ? (early ?? keywordHits(run, depth)) : []) : undefined,
    vector && (route.weights[1] > 0 ? vectorHits(run, vector, depth, { forFusion: byKeyword }) : []),
  ]);
  const lists = { keyword: keywordList, vector: vectorList };
  const order = plan.sort.length > 0 ? sorted(run, selection!) : await Ranking.of(run, route, holders, lists, depth);
  return { route, order, selection, weak: isWeak(run, route, holders, lists) };
}

/** Draws the line around the relevant matches. It ignores the filter, so that narrowing never brings new ones in. */
async function select(run: SearchRun, route: Route, holders: Holders): Promise<Selection> {
  const { catalog, keyword } = run.retrieval;
  const near =
    run.vector && route.weights[1] > 0
      ? relevantAmong(await vectorHits(run, run.vector, RELEVANT.among, { unfiltered: true, forFusion: true }))
      : [];
  const byKeyword = run.plan.method === 'bm25' || keyword.words.length < 2 ? 'hits' : 'strong-hits';
  const floor = run.plan.minScore.bm25;
  return catalog.select({
    keyword: route.weights[0] > 0 ? byKeyword : 'nothing',
    floor,
    ids: [...holders.some, ...idsOf(near)],
  });
}

function sorted(run: SearchRun, selection: Selection): Order {
  const { request, sort } = run.plan;
  return { top: async (count) => (await selection.sorted(request.filter, sort, count)).map((id) => run.entry(id, {})) };
}

function isWeak(run: SearchRun, { identifiers }: Route, holders: Holders, { keyword, vector }: Lists): boolean {
  if (holders.all.size > 0) return false;
  // A model finds any code like any other, so one that is missing makes the answer weak whatever the vectors say.
  if (identifiers.some(({ found, kind }) => found === false && kind !== 'acronym' && kind !== 'name')) return true;
  const best = keyword?.[0]?.score;
  const guessed = run.plan.request.keyword.prefix || run.retrieval.keyword.corrections.length > 0;
  return !(best !== undefined && (guessed || best >= GOOD_MATCH_SHARE * totalIdf(run))) && !isRelated(vector ?? []);
}
