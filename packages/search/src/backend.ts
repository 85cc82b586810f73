import {
  type Cancellable,
  type Condition,
  type Document,
  type Embedding,
  HybridError,
  type IndexSettings,
  type Retrieval,
  type RetrievalRequest,
  type Scored,
  type Source,
  type WriteResult,
} from '@hybrid/core';
import type { Completion, IndexStatus } from './api/results.ts';
import type { EmbeddingOptions } from './embedding/embedding-run.ts';
import type { Batch, BatchOptions } from './writes/batch.ts';
import type { Draft } from './writes/draft.ts';

export interface Stored {
  document: Document;
  embedding: Embedding | undefined;
}

export interface Listing {
  condition: Condition | undefined;
  cursor: string | undefined;
  limit: number;
}

/** Where an index's documents live and are searched. Arguments have been checked, and results must not be changed. */
export interface Backend {
  readonly settings: IndexSettings;
  retrieve(request: RetrievalRequest): Promise<Retrieval>;
  /** An engine's own hybrid query. */
  searchNatively?(query: string, limit: number, options: Cancellable): Promise<Scored[]>;
  complete(text: string, limit: number, filter?: Condition, scope?: Condition): Promise<Completion[]>;
  read(ids: readonly string[]): Promise<(Stored | undefined)[]>;
  /** In the order of ids. */
  list(listing: Listing): Promise<string[]>;
  idsOfSource(source: string): Promise<string[]>;
  fingerprintOf(source: string): Promise<string | undefined>;
  /** Runs `work` as one transaction, after earlier ones. `ahead` is embedded first, while others can still write. */
  write(options: BatchOptions, work: (batch: Batch) => Promise<void>, ahead?: readonly Draft[]): Promise<WriteResult>;
  configure(chosen: IndexSettings): Promise<void>;
  embedPending(options: EmbeddingOptions): Promise<number>;
  status(): Promise<IndexStatus>;
  sources(): Promise<Source[]>;
  check(): Promise<void>;
  save(): Promise<Uint8Array>;
  close(): Promise<void>;
}

export function closedError(): HybridError {
  return new HybridError('CLOSED', 'The index is closed.', 'Open it again.');
}
