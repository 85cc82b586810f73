import type { KeywordLeg, Weights } from '@hybrid/core';
import { type IndexStatistics, type Route, type RouterOptions, recognize, route } from '@hybrid/router';
import { askInTime } from '../embedding/ask-model.ts';
import type { SearchRun } from './search-run.ts';
import { FIXED_VECTOR_SHARE } from './tuning.ts';

/** With no more vector share than this, the router has said that the query is nothing but identifiers. */
const TIE_BREAKING_SHARE = 0.05;

const BEYOND_ASCII = /[^\0-\x7f]/;

function fixed(strategy: Route['strategy'], vector: number, reason: string): Route {
  return { strategy, identifiers: [], weights: [Math.round(100 - vector * 100) / 100, vector], reason };
}

/** The route that a search takes. A weight of 0 means that the leg does not run. */
export async function chooseRoute(run: SearchRun): Promise<Route> {
  const { plan, retrieval, equipment } = run;
  if (plan.browsing)
    return fixed('balanced', 0.5, 'There is no query, so every document that passes the filter is listed.');
  if (plan.method === 'bm25') return fixed('bm25-first', 0, 'Keyword search was asked for.');
  if (plan.method === 'vector') return fixed('vector-first', 1, 'Vector search was asked for.');
  if (plan.method === 'hybrid')
    return fixed('balanced', FIXED_VECTOR_SHARE, 'Both legs were asked for, with fixed weights.');

  const { keyword } = retrieval;
  const query = keyword.plainText;
  if (plan.vector && query.trim() === '') return fixed('vector-first', 1, 'The search has a vector and no text.');
  const options = { patterns: equipment.patterns, isCode: await codeTest(run) };
  const statistics = await statisticsOf(keyword, options);
  const routed = route(query, statistics, options);
  if (retrieval.vector.size === 0 || !(plan.vector || equipment.embedder)) {
    return byKeywordAlone(routed, 'There are no vectors to compare, so keywords decide.');
  }
  const { embedder, embedTimeout: timeout } = equipment;
  if (plan.vector) return routed;
  const held = routed.weights[1] <= TIE_BREAKING_SHARE && routed.identifiers.every(({ found }) => found);
  if (held && !chosenWeights(run)) return { ...routed, weights: [1, 0] };
  if (!embedder?.readability || !BEYOND_ASCII.test(query)) return routed;
  const asking = askInTime(embedder, { signal: plan.request.signal, timeout }, () => embedder.readability!(query));
  const readability = await run.orDegrade(asking);
  return readability === undefined ? withoutModel(routed) : route(query, { ...statistics, readability }, options);
}

/** The weights that the caller gave, which win over the route's. */
export function chosenWeights({ plan: { fusion, method } }: SearchRun): Weights | undefined {
  if (fusion?.type === 'rrf') return fusion.weights ?? (method === 'hybrid' ? [1, 1] : undefined);
  return fusion?.alpha === undefined ? undefined : [1 - fusion.alpha, fusion.alpha];
}

/** A model is sure of itself even about an acronym that it has never met, so `What is RAG?` does not count as prose. */
export function isRoutedProse(run: SearchRun, { identifiers }: Route): boolean {
  const words = run.retrieval.keyword.words.filter(({ stop }) => !stop).length;
  return (
    run.plan.method === 'auto' && !chosenWeights(run) && (identifiers.length === 0 || words > identifiers.length + 1)
  );
}

export function withoutModel(routed: Route): Route {
  return byKeywordAlone(routed, 'The embedding model did not answer, so keywords decide.');
}

function byKeywordAlone(routed: Route, why: string): Route {
  // The router's first sentence says which leg leads, and any others name what was not found.
  const reason = routed.strategy === 'bm25-first' ? routed.reason : routed.reason.replace(/^.*?\.(?= |$)/, why);
  return { ...routed, strategy: 'bm25-first', weights: [1, 0], reason };
}

/** The router asks synchronously, so a first pass gathers its questions. */
async function codeTest({ fields, retrieval: { keyword } }: SearchRun): Promise<RouterOptions['isCode']> {
  if (!fields.some(({ identifier }) => identifier)) return undefined;
  const asked = new Set<string>();
  recognize(keyword.plainText, { isCode: (key) => !asked.add(key) });
  const codes = new Set(await keyword.codes([...asked]));
  return (key) => codes.has(key);
}

async function statisticsOf(keyword: KeywordLeg, options: RouterOptions): Promise<IndexStatistics> {
  const [frequencies, nearest] = [new Map<string, number>(), new Map<string, string[]>()];
  for (const { key, keys } of recognize(keyword.plainText, options)) {
    for (const each of keys) if (!frequencies.has(each)) frequencies.set(each, await keyword.frequency(each));
    if (keys.every((each) => frequencies.get(each) === 0)) nearest.set(key, await keyword.nearest(key));
  }
  const words = keyword.words.filter(({ stop }) => !stop);
  const known = words.filter(({ frequency }) => frequency > 0).length;
  return {
    documents: keyword.size,
    frequency: (key) => frequencies.get(key) ?? 0,
    nearest: (key) => nearest.get(key) ?? [],
    known: words.length > 0 ? known / words.length : 1,
  };
}
