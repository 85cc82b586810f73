import type { DocumentInput, Metadata } from './document.ts';
import type { Cancellable } from './models.ts';

export interface WriteResult {
  added: number;
  updated: number;
  unchanged: number;
  removed: number;
  /** How many documents the model read. Text that already has vectors is not embedded again. */
  embedded: number;
}

export function emptyWriteResult(): WriteResult {
  return { added: 0, updated: 0, unchanged: 0, removed: 0, embedded: 0 };
}

/** Adds each count of `more` to `total`, in place. */
export function addWriteResult(total: WriteResult, more: WriteResult): void {
  for (const count of Object.keys(total) as (keyof WriteResult)[]) total[count] += more[count];
}

/** Leads the fingerprint of a source that has lost a document, so that it equals none and its writer can still read it. */
export const STALE = 'stale:';

export interface Source {
  source: string;
  /** Whatever the writer needs to tell later whether the source has changed. It gains `STALE` in front once a document is deleted. */
  fingerprint?: string | undefined;
}

/** The whole new content of one source. No documents and no fingerprint remove the source. */
export interface SourceUpdate<M extends object = Metadata> extends Source {
  /** Read once and never held whole. If reading throws, the call changes nothing and throws that error. */
  documents: Iterable<DocumentInput<M>> | AsyncIterable<DocumentInput<M>>;
  /**
   * The other sources whose documents these may replace. With it, any other id that is held outside this source is
   * refused with `INVALID_DOCUMENT`. Without it, each document replaces whichever has its id.
   */
  takesFrom?: ReadonlySet<string> | undefined;
}

/** What folder sync needs from an index. */
export interface SourceTarget<M extends object = Metadata> {
  sources(): Promise<Source[]>;
  /** All or nothing across the updates. Each document gets its update's `source`. */
  replaceSources(updates: Iterable<SourceUpdate<M>>, options?: Cancellable): Promise<WriteResult>;
}
