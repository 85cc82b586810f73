import type { WithDates } from '@hybrid/core';
import type { SearchOptions, SearchResult } from '@hybrid/search';
import { z } from 'zod';
import { searchRequest, similarRequest } from '../schemas/options.ts';
import { searchResult } from '../schemas/results.ts';
import { count, filter, pageSize, query } from '../schemas/values.ts';
import type { Call } from './call.ts';
import { type Operation, operation } from './operation.ts';
import { arriveWithOthers } from './turns.ts';
import { withDates } from './with-dates.ts';

const reading = { access: 'read', scoped: true } as const;

async function search(call: Call, request: SearchOptions & { query: string }): Promise<WithDates<SearchResult>> {
  const { query, ...options } = request;
  options.rerank ??= false;
  const needsModel = options.method !== 'bm25' || options.rerank;
  // Only a model keeps a search waiting long enough for its caller to leave.
  if (needsModel) options.signal = call.untilLeft();
  if ((await arriveWithOthers()) && !needsModel) {
    const json = await (await call.served()).helpers?.search({ query, options, scopes: call.scopes });
    if (json) return call.asJson(json);
  }
  const result = await (await call.view()).search(query, options);
  if (result.degraded) call.service.metrics.countDegraded();
  return withDates(result);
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
    handle: async (call, { body: { id, ...options } }) =>
      withDates(await (await call.view()).similar(id, { ...options, signal: call.untilLeft() })),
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
