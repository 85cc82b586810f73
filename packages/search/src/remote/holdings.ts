import type {
  Cancellable,
  EngineCall,
  EngineRecord,
  IndexSettings,
  Refusals,
  Retrieval,
  RetrievalRequest,
} from '@hybrid/core';
import type { Backend, Stored } from '../backend.ts';

/** What differs between an engine that runs both legs and one that runs only the vector leg. */
export interface Holdings extends Pick<Backend, 'list' | 'complete' | 'close'> {
  /** Reads what must be in memory, and resolves with the settings that the records themselves show. */
  load(): Promise<IndexSettings>;
  /** Throws if the engine cannot work under `settings`. `stored` are those that its records were written under. */
  check(settings: IndexSettings, stored: IndexSettings): Promise<void>;
  /** Works under these from now on. */
  use(settings: IndexSettings): Promise<void>;
  write(put: readonly EngineRecord[], remove: readonly string[], call: Cancellable): Promise<Refusals>;
  retrieve(request: RetrievalRequest, call: EngineCall): Promise<Retrieval>;
  /** The documents whose embedding has one of these hashes, or enough of them. */
  withText(hashes: readonly number[]): Promise<Stored[]>;
  /** The ids of the documents that wait for vectors. */
  waiting(): Promise<string[]>;
  counts(): Promise<{ documents: number; embedded: number }>;
  notes(): Promise<EngineRecord[]>;
}
