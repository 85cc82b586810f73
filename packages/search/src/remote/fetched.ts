import type { Cancellable, Engine, EngineRecord } from '@hybrid/core';
import type { Stored } from '../backend.ts';
import { keyOf, storedOf } from './records.ts';

/** The documents that one search or one write has had from the engine, so that none is asked for twice. */
export class Fetched {
  readonly #engine: Engine;
  readonly #call: Cancellable;
  readonly #byId = new Map<string, Stored | undefined>();

  constructor(engine: Engine, call: Cancellable) {
    this.#engine = engine;
    this.#call = call;
  }

  /** Takes in what a search returned. The first sight of a document stands, so that all its scores are of one version. */
  keep(records: readonly EngineRecord[]): Stored[] {
    return records.flatMap((record) => {
      const id = record.document?.id;
      if (id === undefined) return [];
      if (!this.#byId.get(id)) this.#byId.set(id, storedOf(record));
      return this.#byId.get(id)!;
    });
  }

  async load(ids: readonly string[]): Promise<(Stored | undefined)[]> {
    const missing = [...new Set(ids)].filter((id) => !this.#byId.has(id));
    const records = await this.#engine.read(missing.map(keyOf), this.#call);
    for (const [i, id] of missing.entries()) if (!this.#byId.has(id)) this.#byId.set(id, storedOf(records[i]));
    return ids.map((id) => this.#byId.get(id));
  }
}
