import type { Condition, Engine, RetrievalRequest } from '@hybrid/core';
import type { OpenOptions } from '../api/open-options.ts';
import type { SearchResult } from '../api/results.ts';
import type { SearchOptions } from '../api/search-options.ts';
import type { Equipment } from '../ranking/search-run.ts';
import { Session } from '../session.ts';
import { RemoteBackend } from './remote-backend.ts';

/** Marks an answer that lacks some of its shards. */
export class RemoteSession extends Session {
  readonly #equipment: Equipment;

  private constructor(backend: RemoteBackend, equipment: Equipment) {
    super(backend, equipment);
    this.#equipment = equipment;
  }

  static async open(engine: Engine, options: OpenOptions, equipment: Equipment): Promise<RemoteSession> {
    return new RemoteSession(await RemoteBackend.open(engine, options), equipment);
  }

  override async search(
    query: string,
    options: SearchOptions,
    ...within: (Condition | undefined)[]
  ): Promise<SearchResult> {
    const backend = this.backend as RemoteBackend;
    let partial: string | undefined;
    const onPartial = (cause: string): void => {
      partial = cause;
    };
    const retrieve = (request: RetrievalRequest) => backend.retrieve(request, onPartial);
    const listening = Object.create(backend, { retrieve: { value: retrieve } });
    const result = await new Session(listening, this.#equipment).search(query, options, ...within);
    return partial === undefined ? result : { ...result, degraded: [partial, result.degraded].join(' ').trim() };
  }
}
