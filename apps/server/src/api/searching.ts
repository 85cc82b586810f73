import { setImmediate } from 'node:timers/promises';
import { markDates, type WithDates } from '@hybrid/core';
import type { Hit, SearchOptions, SearchResult } from '@hybrid/search';
import { z } from 'zod';
import { searchRequest, similarRequest } from '../schemas/options.ts';
import { searchResult } from '../schemas/results.ts';
import { count, filter, pageSize, query } from '../schemas/values.ts';
import type { Call } from './call.ts';
import { type Operation, operation } from './operation.ts';

const reading = { access: 'read', scoped: true } as const;

let turn: Promise<void> | undefined;

/**
 * Searches that arrive together start together, and so take each step side by side. The processor's caches then serve
 * one kind of work at a time.
 */
function nextTurn(): Promise<void> {
  turn ??= setImmediate().then(() => {
    turn = undefined;
  });
  return turn;
}

async function search(call: Call, request: SearchOptions & { query: string }): Promise<WithDates<SearchResult>> {
  const { query, ...options } = request;
  options.rerank ??= false;
  // Only a model keeps a search waiting long enough for its caller to leave.
  if (options.method !== 'bm25' || options.rerank) options.signal = call.untilLeft();
  await nextTurn();
  const result = await (await call.view()).search(query, options);
  if (result.degraded) call.service.metrics.countDegraded();
  return withDates(result);
}

/** Looks only where a date can be, and gives the paths from the result. */
function withDates(result: SearchResult): WithDates<SearchResult> {
  const hasDates = ({ group, document }: Hit): boolean =>
    group instanceof Date || markDates(document).dates !== undefined;
  if (!result.facets && !result.hits.some(hasDates)) return result;
  const hits = result.hits.map(({ group, document: { metadata } }) => ({ group, document: { metadata } }));
  const { dates } = markDates({ metadata: { hits, facets: result.facets } });
  return dates ? { ...result, dates: dates.map((path) => path.slice(1)) } : result;
}

export const SEARCHING: Operation[] = [
  operation({
    ...reading,
    id: 'search',
    method: 'POST',
    path: '/indexes/:name/search',
    summary: 'Search',
    body: searchRequest,
    result: searchResult,
    handle: (call, { body }) => search(call, body),
  }),
  operation({
    ...reading,
    id: 'searchByAddress',
    method: 'GET',
    path: '/indexes/:name/search',
    summary: 'Search, with the options in the address',
    query: searchRequest,
    result: searchResult,
    handle: (call, { query }) => search(call, query),
  }),
  operation({
    ...reading,
    id: 'similar',
    method: 'POST',
    path: '/indexes/:name/similar',
    summary: 'Find the documents most like one',
    body: similarRequest,
    result: searchResult,
    handle: async (call, { body: { id, ...options } }) => withDates(await (await call.view()).similar(id, options)),
  }),
  operation({
    ...reading,
    id: 'complete',
    method: 'GET',
    path: '/indexes/:name/completions',
    summary: 'List ways to finish the last word',
    query: z.object({ query, limit: pageSize.optional(), filter: filter.optional() }),
    result: z.object({ completions: z.array(z.object({ text: z.string(), count })) }),
    handle: async (call, { query: { query, ...options } }) => ({
      completions: await (await call.view()).complete(query, options),
    }),
  }),
];
