import {
  type Condition,
  HybridError,
  type IndexSettings,
  type Retrieval,
  type RetrievalRequest,
  resolveFields,
  type Source,
  type Store,
  type StoreState,
  Turns,
  type Write,
  type WriteResult,
} from '@hybrid/core';
import type { OpenOptions } from '../api/open-options.ts';
import type { Completion, IndexStatus } from '../api/results.ts';
import { type Backend, closedError, type Listing, type Stored } from '../backend.ts';
import { type EmbeddingOptions, EmbeddingRun } from '../embedding/embedding-run.ts';
import { PendingEmbeddings } from '../embedding/pending.ts';
import { localRetrieval } from '../legs/local-retrieval.ts';
import { both } from '../legs/view.ts';
import { saveIndex } from '../memory/saved-index.ts';
import { columnsFor } from '../metadata/filter-bits.ts';
import { Batch, type BatchOptions, unembedded } from '../writes/batch.ts';
import type { WriteContext } from '../writes/context.ts';
import type { Draft } from '../writes/draft.ts';
import { copyValue } from '../writes/values.ts';
import type { SavedParts } from './index-cache.ts';
import type { Indexes } from './indexes.ts';
import { Replica } from './replica.ts';
import { checkChosen, checkModel, planSettings } from './settings.ts';

/**
 * The cache is rewritten whole, so during a run of writes it waits for this many changes and this share of the index,
 * which keeps the total cost linear. On closing, a smaller share is worth the time that it saves the next process.
 */
const CACHE_AFTER = { changes: 5000, share: 1 / 2, shareOnClose: 1 / 100 };

/** Indexing this many changes takes a few milliseconds, so a search waits for them. */
const SMALL_WRITE = 256;

/** The built-in indexes over a store. */
export class LocalBackend implements Backend {
  readonly store: Store;
  readonly replica: Replica;
  readonly #options: OpenOptions;
  readonly #pending = new PendingEmbeddings(this);
  readonly #writes = new Turns();
  /** Settings that a read-only store cannot take hold for this process alone. */
  #unstored: IndexSettings | undefined;
  #committing = false;
  #closed = false;

  private constructor(store: Store, options: OpenOptions, saved: SavedParts | undefined) {
    this.store = store;
    this.#options = { ...options };
    this.replica = new Replica(store, saved ?? store.cache, () => this.settings);
  }

  /** `saved` is built indexes to start from, if they are not the store's own. */
  static async open(store: Store, options: OpenOptions, saved?: SavedParts): Promise<LocalBackend> {
    const chosen = await checkChosen(options);
    await store.open();
    try {
      const backend = new LocalBackend(store, options, saved);
      await backend.configure(chosen, options.reembed);
      backend.#embedInBackground();
      return backend;
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  get settings(): IndexSettings {
    return this.#settingsIn(this.store.state());
  }

  async configure(chosen: IndexSettings, reembed = false): Promise<void> {
    const plan = (): Write[] => planSettings(this.store, chosen, { embedder: this.#options.embedder, reembed });
    const writes = plan();
    if (this.store.readOnly && !writes.some(({ type }) => type === 'drop-embeddings')) {
      this.#unstored = { ...this.#unstored, ...chosen };
    } else if (writes.length > 0) {
      await this.#writes.take(() => this.store.transaction((send) => send(plan())));
    }
    await this.replica.catchUp({ paged: true });
  }

  /**
   * The indexes with every acknowledged write in them, and columns for `fields`. While this process commits there is
   * nothing newer but its own write, which is not yet acknowledged, so a search does not wait for a large one.
   */
  async current(
    fields: readonly string[] = [],
    { paged = false, state = this.store.state() }: { paged?: boolean; state?: StoreState } = {},
  ): Promise<Indexes> {
    const lag = this.replica.lagBehind(state.revision);
    if ((this.replica.isPaged && !paged) || (lag > 0 && (!this.#committing || lag <= SMALL_WRITE))) {
      await this.replica.catchUp({ paged });
      this.replica.maintainSoon();
    }
    const { indexes } = this.replica;
    if (fields.length > 0) await indexes.columns.prepare(fields);
    return indexes;
  }

  async retrieve(request: RetrievalRequest): Promise<Retrieval> {
    const { metadataFields, filter, scope } = request;
    const state = this.store.state();
    checkModel(this.#settingsIn(state), this.#options.embedder);
    const fields = [...metadataFields, ...columnsFor(filter), ...columnsFor(scope)];
    const indexes = await this.current(fields, { paged: true, state });
    return localRetrieval(indexes, this.store, request, () => this.replica.maintainSoon());
  }

  async complete(text: string, limit: number, filter?: Condition, scope?: Condition): Promise<Completion[]> {
    const indexes = await this.current([...columnsFor(filter), ...columnsFor(scope)]);
    const reader = indexes.keywords.reader(scope && indexes.bits(scope));
    return reader.complete(text, limit, filter && both(indexes.bits(filter), scope && indexes.bits(scope)));
  }

  async read(ids: readonly string[]): Promise<(Stored | undefined)[]> {
    return ids.map((id) => {
      const document = this.store.get(id);
      return document && { document, embedding: this.store.embedding(id) };
    });
  }

  async list({ condition, cursor, limit }: Listing): Promise<string[]> {
    const indexes = await this.current(columnsFor(condition));
    const bits = indexes.bits(condition);
    return indexes.order.page(cursor, limit, (doc) => bits.has(doc));
  }

  async idsOfSource(source: string): Promise<string[]> {
    return this.store.idsOfSource(source);
  }

  async fingerprintOf(source: string): Promise<string | undefined> {
    return this.store.fingerprintOf(source);
  }

  /** Throws if another process has moved the index to another model. */
  context(): WriteContext {
    const { store, settings } = this;
    const { embedder, embedding = 'immediate' } = this.#options;
    const embedsOnWrite = embedder !== undefined && embedding === 'immediate';
    checkModel(settings, embedder);
    return { store, settings, fields: resolveFields(settings.fields), embedder, embedsOnWrite };
  }

  write(
    options: BatchOptions,
    work: (batch: Batch) => Promise<void>,
    ahead: readonly Draft[] = [],
  ): Promise<WriteResult> {
    return this.#inTurn(async () => {
      const context = this.context();
      const run = new EmbeddingRun(context, options.scope);
      if (context.embedsOnWrite) await run.embed(unembedded(context, ahead), options);
      const result = await this.#commit(run, options, work);
      this.#embedInBackground();
      return result;
    });
  }

  /** Stores the vectors that `run` has made for documents that wait for them. */
  async storeEmbeddings(run: EmbeddingRun, ids: readonly string[]): Promise<void> {
    await this.#inTurn(() => this.#commit(run, {}, (batch) => batch.embed(ids)));
  }

  /** Saves the built indexes in the store, if enough has changed for the next process to gain by it. */
  async saveCache(share: number = CACHE_AFTER.shareOnClose): Promise<void> {
    const { cache, readOnly } = this.store;
    if (!cache || readOnly || this.replica.unsaved <= this.replica.indexes.ids.size * share) return;
    // The documents are safe without the cache, so a full disk or a busy store must not fail the call that led here.
    await this.replica.save((revision, parts) => cache.write(revision, parts)).catch(ignoreStoreFailure);
  }

  embedPending(options: EmbeddingOptions): Promise<number> {
    return this.#pending.run(options);
  }

  async status(): Promise<IndexStatus> {
    const { ids, vectors } = await this.current([], { paged: true });
    const { failure } = this.#pending;
    const counts = { documents: ids.size, embedded: vectors.count, sources: this.store.sources().length };
    return { ...counts, settings: copyValue(this.settings), ...(failure !== undefined && { embeddingError: failure }) };
  }

  async sources(): Promise<Source[]> {
    return this.store.sources();
  }

  check(): Promise<void> {
    return this.store.verify();
  }

  save(): Promise<Uint8Array> {
    return this.#writes.take(() => this.replica.save((_, parts) => saveIndex(this.store, parts)));
  }

  /** Waits for the writes that were asked for. */
  async close(): Promise<void> {
    await this.#pending.stop(closedError());
    return this.#writes.take(async () => {
      this.#closed = true;
      try {
        await this.saveCache();
      } finally {
        await this.replica.stop();
        await this.store.close();
      }
    });
  }

  #settingsIn({ settings }: StoreState): IndexSettings {
    return this.#unstored ? { ...settings, ...this.#unstored } : settings;
  }

  #embedInBackground(): void {
    const { embedder, embedding } = this.#options;
    if (embedder && embedding === 'background' && !this.store.readOnly) this.#pending.runInBackground();
  }

  #inTurn<T>(job: () => Promise<T>): Promise<T> {
    return this.#writes.take(async () => {
      if (this.#closed) throw closedError();
      if (!this.store.readOnly) return job();
      throw new HybridError('READ_ONLY', 'The index was opened read-only.', 'Open it without `readOnly` to change it.');
    });
  }

  async #commit(run: EmbeddingRun, options: BatchOptions, work: (batch: Batch) => Promise<void>): Promise<WriteResult> {
    let result: WriteResult;
    try {
      result = await this.store.transaction(async (send) => {
        await this.replica.catchUp();
        this.#committing = true;
        const batch = new Batch(this.context(), run, send, options);
        await work(batch);
        return batch.finish();
      }, options);
      await this.replica.catchUp();
    } finally {
      this.#committing = false;
    }
    await this.replica.maintain();
    if (this.replica.unsaved > CACHE_AFTER.changes) await this.saveCache(CACHE_AFTER.share);
    return result;
  }
}

function ignoreStoreFailure(error: unknown): void {
  if (!(error instanceof HybridError && error.code.startsWith('STORE_'))) throw error;
}
