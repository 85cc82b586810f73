import {
  allOf,
  type Cancellable,
  type Condition,
  DOCUMENT_KEY,
  type EngineCall,
  type EngineRecord,
  type IndexSettings,
  LIMITS,
  type Refusals,
  type Retrieval,
  type RetrievalRequest,
  Turns,
  type VectorEngine,
  type Write,
} from '@hybrid/core';
import type { Completion } from '../../api/results.ts';
import type { Listing, Stored } from '../../backend.ts';
import { unembeddedIds } from '../../embedding/pending.ts';
import { View } from '../../legs/view.ts';
import { LocalBackend } from '../../local/local-backend.ts';
import { MemoryStore } from '../../memory/memory-store.ts';
import { Fetched } from '../fetched.ts';
import type { Holdings } from '../holdings.ts';
import { idOf, keyOf, storedOf } from '../records.ts';
import { type FindNear, RemoteVectorLeg } from '../vector-leg.ts';

/** When pieces of one document, or hits that the filter drops, leave too few, the next request goes this much deeper. */
const DEEPER = 4;

/**
 * An engine that holds the documents and runs the vector leg, beside the built-in keyword index. That index is built
 * in memory from the engine's documents at each open, so the two cannot drift apart. The vectors stay in the engine.
 */
export class PairedHoldings implements Holdings {
  readonly #engine: VectorEngine;
  readonly #notes = new Map<string, EngineRecord>();
  /** The keys of a write that failed, which the engine may or may not have taken. */
  readonly #unsure = new Set<string>();
  readonly #turns = new Turns();
  #local!: LocalBackend;

  constructor(engine: VectorEngine) {
    this.#engine = engine;
  }

  async load(): Promise<IndexSettings> {
    let dimensions: number | undefined;
    for await (const page of this.#engine.scan()) {
      dimensions ??= page.flatMap(({ embedding }) => embedding?.pieces ?? [])[0]?.vector.length;
      await this.#follow(page, []);
    }
    return dimensions === undefined ? {} : { dimensions };
  }

  async check(): Promise<void> {}

  async use({ language = 'en', fields = {}, synonyms = [] }: IndexSettings): Promise<void> {
    this.#local ??= await LocalBackend.open(new MemoryStore(), {});
    await this.#local.configure({ language, fields, synonyms });
  }

  async write(put: readonly EngineRecord[], remove: readonly string[], call: Cancellable): Promise<Refusals> {
    const refusals = await this.#engine.write(put, remove, call).catch((error) => {
      for (const key of [...put.map((record) => record.key), ...remove]) this.#unsure.add(key);
      throw error;
    });
    const done = (key: string): boolean => !refusals.has(key);
    await this.#follow(
      put.filter(({ key }) => done(key)),
      remove.filter(done),
    );
    return refusals;
  }

  async retrieve(request: RetrievalRequest, call: EngineCall): Promise<Retrieval> {
    const local = await (await this.#settled()).retrieve(request);
    const view = new View(this.#local.replica.indexes, request);
    return {
      ...local,
      vector: new RemoteVectorLeg(local.vector.size, new Fetched(this.#engine, call), this.#finder(view)),
      catalog: {
        select(relevance) {
          view.narrow(relevance);
          return local.catalog.select(relevance);
        },
      },
    };
  }

  async complete(text: string, limit: number, filter?: Condition, scope?: Condition): Promise<Completion[]> {
    return (await this.#settled()).complete(text, limit, filter, scope);
  }

  async list(listing: Listing): Promise<string[]> {
    return (await this.#settled()).list(listing);
  }

  async waiting(): Promise<string[]> {
    return unembeddedIds(await (await this.#settled()).current());
  }

  async withText(hashes: readonly number[]): Promise<Stored[]> {
    const ids = hashes.flatMap((hash) => [...this.#local.store.idsWithText(hash)].slice(0, 1));
    return (await this.#engine.read(ids.map(keyOf))).flatMap((record) => storedOf(record) ?? []);
  }

  async counts(): Promise<{ documents: number; embedded: number }> {
    return (await this.#settled()).status();
  }

  async notes(): Promise<EngineRecord[]> {
    await this.#settled();
    return [...this.#notes.values()];
  }

  close(): Promise<void> {
    return this.#local.close();
  }

  async #settled(): Promise<LocalBackend> {
    const keys = [...this.#unsure];
    if (keys.length === 0) return this.#local;
    const records = await this.#engine.read(keys);
    await this.#follow(
      records.filter((record) => record !== undefined),
      keys.filter((_, i) => !records[i]),
    );
    for (const key of keys) this.#unsure.delete(key);
    return this.#local;
  }

  /** The engine applies what it can of the filter, and the built-in index has the last word. */
  #finder(view: View): FindNear {
    const { scope, filter, signal } = view.request;
    const { ids } = view.indexes;
    return async (vector, depth, { unfiltered }) => {
      const condition = allOf([scope, unfiltered ? undefined : filter]);
      const allowed = () => (unfiltered ? view.now.eligible : view.now.admitted) ?? ids.live;
      for (let limit = 2 * depth; limit <= LIMITS.resultDepth; limit *= DEEPER) {
        const keys = await this.#engine.nearest(vector, { condition, limit, signal });
        const docs = allowed();
        const found = [...new Set(keys.map(idOf))].filter(
          (id) => ids.numberOf(id) !== undefined && docs.has(ids.numberOf(id)!),
        );
        if (found.length >= depth || keys.length < limit || found.length === docs.count()) return found.slice(0, depth);
      }
      // So few of the near documents are allowed that it is quicker to score all that are.
      return Array.from(allowed().toArray(), (doc) => ids.idOf(doc));
    };
  }

  async #follow(put: readonly EngineRecord[], remove: readonly string[]): Promise<void> {
    const writes: Write[] = [];
    for (const record of put) {
      const { key, document, embedding } = record;
      const withoutVectors = embedding ? { textHash: embedding.textHash, pieces: [] } : null;
      if (document) writes.push({ type: 'put', document, textChanged: true, embedding: withoutVectors });
      else this.#notes.set(key, record);
    }
    for (const key of remove) {
      if (key.startsWith(DOCUMENT_KEY)) writes.push({ type: 'remove', id: idOf(key) });
      else this.#notes.delete(key);
    }
    await this.#turns.take(() => this.#local.store.transaction((send) => send(writes)));
  }
}
