import type { Filter } from '../filters/filter.ts';
import type { Document, Metadata } from './document.ts';
import type { Cancellable } from './models.ts';
import type { RankingSettings, Scored } from './ranking.ts';

export interface RetrievalOptions<M extends object = Metadata> extends RankingSettings {
  limit?: number;
  filter?: Filter<M>;
}

/** What a retriever or a language model's tool needs from an index. */
export interface DocumentSearch<M extends object = Metadata> {
  search(
    query: string,
    options: RetrievalOptions<M> & Cancellable,
  ): Promise<{ hits: readonly (Scored & { document: Document<M> })[]; weak?: boolean; degraded?: string }>;
}
