import { checkPage, type DocumentSearch, invalidOption, parseFilter, type RetrievalOptions } from '@hybrid/core';

export const RETRIEVAL_KEYS: string[] = ['limit', 'filter', 'method', 'fusion', 'k1', 'b'];

/** A handful of sections answers most questions, and leaves room in a prompt. */
const DEFAULT_LIMIT = 5;

/** Checks now what would otherwise fail in the middle of a conversation, and fills in the limit. */
export function resolveRetrieval<M extends object>(
  index: DocumentSearch<M>,
  options: RetrievalOptions<M>,
): RetrievalOptions<M> {
  if (typeof index?.search !== 'function')
    throw invalidOption('The index', index, 'the result of await HybridIndex.open()');
  if (options.filter !== undefined) parseFilter(options.filter);
  return { ...options, limit: checkPage(options.limit ?? DEFAULT_LIMIT).limit };
}
