import {
  abortable,
  checkKeys,
  type DocumentSearch,
  type Metadata,
  type RetrievalOptions,
  type RetrievedHit,
} from '@hybrid/core';
import { Document } from '@langchain/core/documents';
import { BaseRetriever, type BaseRetrieverInput } from '@langchain/core/retrievers';
import type { RunnableConfig } from '@langchain/core/runnables';
import { RETRIEVAL_KEYS, resolveRetrieval } from '../retrieval.ts';

export interface HybridRetrieverInput<M extends object = Metadata> extends BaseRetrieverInput, RetrievalOptions<M> {
  index: DocumentSearch<M>;
}

const KEYS = ['index', 'callbacks', 'tags', 'metadata', 'verbose', ...RETRIEVAL_KEYS];

/**
 * A LangChain.js retriever over an index. Each document keeps its metadata, and gains `metadata.hybrid` with the
 * hit's score, title, source and location.
 */
export class HybridRetriever<M extends object = Metadata> extends BaseRetriever {
  lc_namespace: string[] = ['hybrid', 'retrievers'];
  readonly #index: DocumentSearch<M>;
  readonly #retrieval: RetrievalOptions<M>;

  constructor(input: HybridRetrieverInput<M>) {
    checkKeys('the options of HybridRetriever', input, KEYS);
    const { index, callbacks, tags, metadata, verbose, ...retrieval } = input;
    super({ callbacks, tags, metadata, verbose });
    this.#retrieval = resolveRetrieval(index, retrieval);
    this.#index = index;
  }

  override invoke(query: string, config?: RunnableConfig): ReturnType<BaseRetriever['invoke']> {
    // LangChain does not hand the signal on to the search, so the call is left behind.
    return abortable(config?.signal, () => super.invoke(query, config));
  }

  override async _getRelevantDocuments(query: string): Promise<Document[]> {
    const { hits } = await this.#index.search(query, this.#retrieval);
    return hits.map(documentOf);
  }
}

function documentOf({ id, score, document }: RetrievedHit<object>): Document {
  const { title, text, metadata, source, location } = document;
  const pageContent = title ? `${title}\n\n${text}` : text;
  // `source` is where LangChain's own prompts look for a citation.
  const described = { ...(source && { source }), ...metadata, hybrid: { score, title, source, location } };
  return new Document({ id, pageContent, metadata: described });
}
