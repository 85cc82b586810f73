import type { Cancellable, Document, Embedding, Engine } from '@hybrid/core';
import type { Stored } from '../backend.ts';
import { Groups } from '../memory/groups.ts';
import type { Holdings } from './holdings.ts';
import { keyOf, storedOf } from './records.ts';

/** Planning a write reads synchronously, so what it will ask of the engine is fetched into this first. */
export class KnownDocuments {
  readonly #engine: Engine;
  readonly #holdings: Holdings;
  readonly #call: Cancellable;
  #byId = new Map<string, Stored>();
  #byText = new Groups<number>();

  constructor(engine: Engine, holdings: Holdings, call: Cancellable) {
    this.#engine = engine;
    this.#holdings = holdings;
    this.#call = call;
  }

  /** Forgets all else. */
  async fetch(ids: readonly string[]): Promise<void> {
    const records = await this.#engine.read([...new Set(ids)].map(keyOf), this.#call);
    [this.#byId, this.#byText] = [new Map(), new Groups()];
    for (const record of records) this.#keep(storedOf(record));
  }

  /** Also fetches documents whose vectors may serve for texts with these hashes. */
  async fetchTexts(hashes: readonly number[]): Promise<void> {
    if (hashes.length > 0) for (const stored of await this.#holdings.withText(hashes)) this.#keep(stored);
  }

  get(id: string): Document | undefined {
    return this.#byId.get(id)?.document;
  }

  embedding(id: string): Embedding | undefined {
    return this.#byId.get(id)?.embedding;
  }

  idsWithText(textHash: number): Iterable<string> {
    return this.#byText.get(textHash);
  }

  #keep(stored: Stored | undefined): void {
    if (!stored || this.#byId.has(stored.document.id)) return;
    this.#byId.set(stored.document.id, stored);
    this.#byText.move(stored.document.id, undefined, stored.embedding?.textHash);
  }
}
