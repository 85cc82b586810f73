import type { Attributes } from '../filters/values.ts';
import type { Document, Fields, Span } from './document.ts';
import type { Cancellable } from './models.ts';
import type { RankingSettings } from './ranking.ts';
import type { Source } from './sources.ts';

/** A stretch of a document's text, and its vector. */
export interface Piece extends Span {
  vector: Float32Array;
}

/** All of a document's vectors. A document with no text to read has no pieces. */
export interface Embedding {
  /** A hash of what the model read. A vector that the caller supplied has none. */
  textHash: number | undefined;
  pieces: Piece[];
}

/** Words that stand for each other, or with `from` and `to` one way only. */
export type Synonyms = readonly (readonly string[] | { from: string; to: readonly string[] })[];

/** What an index remembers about itself. */
export interface IndexSettings {
  model?: string;
  dimensions?: number;
  language?: string;
  fields?: Fields;
  synonyms?: Synonyms;
  ranking?: RankingSettings;
}

/** Every write to a document takes the store's next revision, so revisions order all changes. */
export interface StoreState {
  revision: number;
  /** Changes up to here may have been forgotten. A follower that is further behind must start again. */
  horizon: number;
  settings: IndexSettings;
}

/** The latest change to one document. */
export interface Change {
  id: string;
  revision: number;
  /** Absent if the document was removed. */
  stored?: {
    document: Document;
    /** When its searched text last changed. */
    textRevision: number;
    /** When it got its embedding, or 0 if it has none. */
    vectorRevision: number;
  };
}

export type Write =
  /** `textChanged` is false when only unsearched metadata differs. A null `embedding` drops the old one. */
  | { type: 'put'; document: Document; textChanged: boolean; embedding?: Embedding | null }
  | { type: 'embed'; id: string; embedding: Embedding }
  | { type: 'remove'; id: string }
  | ({ type: 'source' } & Source)
  | { type: 'settings'; settings: IndexSettings }
  /** Drops every embedding and the cache, and moves the horizon up to now. */
  | { type: 'drop-embeddings' };

/** Saved indexes, which can always be rebuilt from the documents and embeddings. */
export interface StoreCache {
  /** The bytes become the caller's, who may change or free them. */
  read(name: string): Uint8Array | undefined;
  /** Replaces the whole cache with parts that reflect `revision`. It may skip the write if the store is busy. */
  write(revision: number, parts: Record<string, Uint8Array>): Promise<void>;
}

/**
 * Where an index keeps the truth: documents, embeddings and settings. The indexes in memory follow its changes.
 * Reads are synchronous, because a search reads vectors in the middle of its scan. They see only committed writes.
 */
export interface Store {
  readonly readOnly: boolean;
  /** Absent when the store does not outlive the process. */
  readonly cache?: StoreCache;
  open(): Promise<void>;
  close(): Promise<void>;
  state(): StoreState;
  /** The next few changes after revision `since`, in order, or none at the end. */
  changes(since: number): Change[];
  /** The caller must not change what it gets. */
  get(id: string): Document | undefined;
  embedding(id: string): Embedding | undefined;
  /** Runs several reads, for a store on disk that can answer them more cheaply together. Its hits are then cached too. */
  together?<T>(reads: () => T): T;
  /** Documents whose embedding has this `textHash`. */
  idsWithText(textHash: number): Iterable<string>;
  idsOfSource(source: string): string[];
  fingerprintOf(source: string): string | undefined;
  hasSuppliedVectors(): boolean;
  sources(): Source[];
  /** Every document without its text. Writes may come between two steps. */
  attributes(): Iterable<Attributes>;
  /**
   * Waits until no one else is writing, then runs `work`. What it gives to `write` is committed together, durably,
   * when it returns, and not at all if it throws.
   */
  transaction<T>(work: (write: (writes: Write[]) => Promise<void>) => Promise<T>, options?: Cancellable): Promise<T>;
  /** Reads everything, and throws `DAMAGED` at the first fault. */
  verify(): Promise<void>;
}
