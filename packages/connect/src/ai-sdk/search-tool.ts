import {
  checkKeys,
  type Document,
  type DocumentSearch,
  EXCERPT_PASSAGES,
  excerptText,
  isRecord,
  type Metadata,
  type RetrievalOptions,
  type RetrievedHit,
} from '@hybrid/core';
import { jsonSchema, type Tool } from 'ai';
import { RETRIEVAL_KEYS, resolveRetrieval } from '../retrieval.ts';

export interface SearchToolOptions<M extends object = Metadata> extends RetrievalOptions<M> {
  /** Tells the language model what the documents are about, and so when to search. */
  description?: string;
}

export interface SearchToolResult {
  /** Best first. Metadata is left out, since it may not be meant for the model or its user. */
  results: Omit<Document, 'metadata'>[];
  /** Nothing matched well: the results are only the nearest there are. */
  weak: boolean;
}

const DESCRIPTION = 'Searches the documents by keyword and by meaning. Cite the source or id of each result you use.';
const QUERY_DESCRIPTION = 'A question or a few words. Keep codes and names exactly as they are written.';

/** An AI SDK tool that searches `index`. The model chooses only the query, so it cannot get round the `filter`. */
export function searchTool<M extends object = Metadata>(
  index: DocumentSearch<M>,
  options: SearchToolOptions<M> = {},
): Tool<{ query: string }, SearchToolResult> {
  checkKeys('the options of searchTool', options, ['description', ...RETRIEVAL_KEYS]);
  const { description = DESCRIPTION, ...rest } = options;
  const retrieval = resolveRetrieval(index, rest);
  return {
    description,
    inputSchema: jsonSchema<{ query: string }>(
      {
        type: 'object',
        properties: { query: { type: 'string', description: QUERY_DESCRIPTION } },
        required: ['query'],
        additionalProperties: false,
      },
      {
        validate: (input) =>
          isRecord(input) && typeof input.query === 'string'
            ? { success: true, value: { query: input.query } }
            : { success: false, error: new Error('query must be a string.') },
      },
    ),
    async execute({ query }, { abortSignal: signal }) {
      const { hits, weak = false } = await index.search(query, { ...retrieval, passages: EXCERPT_PASSAGES, signal });
      return { results: hits.map(resultOf), weak };
    },
  };
}

function resultOf(hit: RetrievedHit<object>): SearchToolResult['results'][number] {
  const { id, title, source, location } = hit.document;
  return {
    id,
    text: excerptText(hit),
    ...(title && { title }),
    ...(source && { source }),
    ...(location && { location }),
  };
}
