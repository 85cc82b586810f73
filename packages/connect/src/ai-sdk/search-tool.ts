import {
  checkKeys,
  type Document,
  type DocumentSearch,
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

/** About 1,000 tokens. A longer document is represented by its best passages. */
const LONGEST_TEXT = 4000;
const PASSAGES = 4;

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
      const { hits, weak = false } = await index.search(query, { ...retrieval, passages: PASSAGES, signal });
      return { results: hits.map(resultOf), weak };
    },
  };
}

function resultOf({ document, passages = [] }: RetrievedHit<object>): SearchToolResult['results'][number] {
  const { id, title, text, source, location } = document;
  const inOrder = passages.toSorted((a, b) => a.start - b.start).map((passage) => passage.text);
  const shown = text.length > LONGEST_TEXT ? (inOrder.join(' … ') || text).slice(0, LONGEST_TEXT) : text;
  const whole = shown.replace(/\p{Surrogate}/gu, '');
  return { id, text: whole, ...(title && { title }), ...(source && { source }), ...(location && { location }) };
}
