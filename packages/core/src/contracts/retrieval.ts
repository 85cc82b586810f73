import type { Filter } from '../filters/filter.ts';
import type { Document, Metadata, Span } from './document.ts';
import type { Cancellable } from './models.ts';
import type { RankingSettings, Scored } from './ranking.ts';

export interface RetrievalOptions<M extends object = Metadata> extends RankingSettings {
  limit?: number;
  filter?: Filter<M>;
}

export interface RetrievedHit<M extends object = Metadata> extends Scored {
  document: Document<M>;
  /** Its best stretches, if they were asked for. */
  passages?: readonly (Span & { text: string })[];
}

/** What a retriever or a language model's tool needs from an index. */
export interface DocumentSearch<M extends object = Metadata> {
  search(
    query: string,
    options: RetrievalOptions<M> & Cancellable & { passages?: number },
  ): Promise<{ hits: readonly RetrievedHit<M>[]; weak?: boolean; degraded?: string }>;
}
