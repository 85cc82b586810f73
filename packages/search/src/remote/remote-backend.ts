import {
  type Cancellable,
  type Condition,
  checkVector,
  type Engine,
  type EngineCall,
  HybridError,
  type IndexSettings,
  PartialWriteError,
  type Retrieval,
  type RetrievalRequest,
  resolveFields,
  type Scored,
  type Source,
  Turns,
  type WriteResult,
} from '@hybrid/core';
import type { OpenOptions } from '../api/open-options.ts';
import type { Completion, IndexStatus } from '../api/results.ts';
import { type Backend, closedError, type Listing, type Stored } from '../backend.ts';
import { askModel } from '../embedding/ask-model.ts';
import { type EmbeddingOptions, EmbeddingRun } from '../embedding/embedding-run.ts';
import { PendingEmbeddings, requireEmbedder } from '../embedding/pending.ts';
import { hashOf, readingOf } from '../embedding/reading.ts';
import { checkChosen, checkModel } from '../local/settings.ts';
import type { Batch, BatchOptions } from '../writes/batch.ts';
import type { WriteContext } from '../writes/context.ts';
import { copyValue, sameValue } from '../writes/values.ts';
import type { Holdings } from './holdings.ts';
import { KnownDocuments } from './known-documents.ts';
import { Outbox } from './outbox.ts';
import { PairedHoldings } from './paired/paired-holdings.ts';
import { keyOf, NOTE, refuseOptions, storedOf, unsupported } from './records.ts';
import { RemoteBatch } from './remote-batch.ts';
import { ServedHoldings } from './served/served-holdings.ts';
import { settingsIn, settingsRecord, settle } from './settings.ts';

/** Another process may change the settings. A write always reads them, and searches do this often. */
const SETTINGS_MS = 1000;

type Context = WriteContext & { store: KnownDocuments };

/** An index whose documents live in an engine. */
export class RemoteBackend implements Backend {
  settings: IndexSettings = {};
  readonly #engine: Engine;
  readonly #holdings: Holdings;
  readonly #options: OpenOptions;
  readonly #writes = new Turns();
  readonly #pending = new PendingEmbeddings({
    waiting: () => this.#holdings.waiting(),
    contextFor: (ids) => this.#contextFor(ids),
    storeEmbeddings: (run, ids) => this.#commit({}, (batch) => batch.embed(ids), run),
  });
  /** What the records show, under the stored settings, and what a read-only engine cannot take, over them. */
  #shown: IndexSettings = {};
  #unstored: IndexSettings = {};
  #refreshedAt = 0;
  readonly #closing = new AbortController();

  private constructor(engine: Engine, options: OpenOptions) {
    this.#engine = engine;
    this.#holdings = engine.legs === 'both' ? new ServedHoldings(engine) : new PairedHoldings(engine);
    this.#options = { ...options };
  }

  static async open(engine: Engine, options: OpenOptions): Promise<RemoteBackend> {
    refuseOptions(engine, { store: options.store, reembed: options.reembed });
    const chosen = await checkChosen(options);
    const backend = new RemoteBackend(engine, options);
    try {
      await engine.open();
      await backend.#holdings.use({});
      await backend.configure(chosen);
      backend.#shown = await backend.#holdings.load();
      await backend.#use({ ...backend.#shown, ...backend.settings });
    } catch (error) {
      await engine.close();
      throw error;
    }
    backend.#embedInBackground();
    return backend;
  }

  configure(chosen: IndexSettings): Promise<void> {
    return this.#writes.take(async () => {
      const stored = await this.#refresh();
      const settings = await settle(stored, chosen, this.#options.embedder);
      if (sameValue(settings, stored)) return;
      await this.#holdings.check(settings, stored);
      if (this.#engine.readOnly) this.#unstored = { ...this.#unstored, ...chosen };
      else {
        const [reason] = (await this.#holdings.write([settingsRecord(settings)], [], {})).values();
        if (reason) throw new PartialWriteError(this.#engine.name, [{ id: NOTE.settings, reason }]);
      }
      await this.#use(settings);
    });
  }

  async retrieve(request: RetrievalRequest, onPartial?: EngineCall['onPartial']): Promise<Retrieval> {
    checkModel(this.settings, this.#options.embedder);
    refuseOptions(this.#engine, { ...request.vector });
    if (Date.now() > this.#refreshedAt + SETTINGS_MS) {
      // A search does not wait for this, and goes on while the shard that holds the settings is away.
      this.#refresh({ signal: this.#closing.signal }).catch(() => {});
    }
    return this.#holdings.retrieve(request, { signal: request.signal, onPartial });
  }

  async searchNatively(query: string, limit: number, { signal }: Cancellable): Promise<Scored[]> {
    const holdings = this.#holdings;
    if (!(holdings instanceof ServedHoldings)) throw unsupported(this.#engine, "The server's own hybrid query");
    const embedder = requireEmbedder(this.#options.embedder, "The server's own hybrid query");
    const vector = await askModel(embedder, signal, () => embedder.embedQuery(query, { signal }));
    checkVector(`The query's vector from ${embedder.model}`, vector, this.settings.dimensions);
    return holdings.searchNatively(query, vector, limit, { signal });
  }

  complete(text: string, limit: number, filter?: Condition, scope?: Condition): Promise<Completion[]> {
    return this.#holdings.complete(text, limit, filter, scope);
  }

  async read(ids: readonly string[]): Promise<(Stored | undefined)[]> {
    return (await this.#engine.read(ids.map(keyOf))).map(storedOf);
  }

  list(listing: Listing): Promise<string[]> {
    return this.#holdings.list(listing);
  }

  idsOfSource(source: string, limit: number = Infinity): Promise<string[]> {
    return this.list({ condition: { type: 'in', field: '$source', values: [source] }, cursor: undefined, limit });
  }

  async fingerprintOf(source: string): Promise<string | undefined> {
    return (await this.#engine.read([NOTE.fingerprint + source]))[0]?.note;
  }

  async write(options: BatchOptions, work: (batch: Batch) => Promise<void>): Promise<WriteResult> {
    const result = await this.#commit(options, work);
    this.#embedInBackground();
    return result;
  }

  embedPending(options: EmbeddingOptions): Promise<number> {
    return this.#pending.run(options);
  }

  async status(): Promise<IndexStatus> {
    const [{ documents, embedded }, sources, settings] = await Promise.all([
      this.#holdings.counts(),
      this.sources(),
      this.#refresh(),
    ]);
    const { failure } = this.#pending;
    const status = { documents, embedded, sources: sources.length, settings: copyValue(settings) };
    return failure === undefined ? status : { ...status, embeddingError: failure };
  }

  async sources(): Promise<Source[]> {
    const notes = await this.#holdings.notes();
    const named = (start: string) =>
      notes.flatMap(({ key, note }) => (key.startsWith(start) ? { source: key.slice(start.length), note } : []));
    const fingerprints = new Map(named(NOTE.fingerprint).map(({ source, note }) => [source, note]));
    for (const { source } of named(NOTE.source)) {
      if (!fingerprints.has(source) && (await this.idsOfSource(source, 1)).length > 0)
        fingerprints.set(source, undefined);
    }
    return Array.from(fingerprints, ([source, fingerprint]) => ({ source, fingerprint }));
  }

  async check(): Promise<never> {
    throw unsupported(this.#engine, '`check`');
  }

  async save(): Promise<never> {
    throw unsupported(this.#engine, '`save`');
  }

  /** Waits for the writes that were asked for. */
  async close(): Promise<void> {
    await this.#pending.stop(closedError());
    await this.#writes.take(async () => {
      this.#closing.abort(closedError());
      await Promise.all([this.#holdings.close(), this.#engine.close()]);
    });
  }

  async #refresh(call: Cancellable = {}): Promise<IndexSettings> {
    const before = this.settings;
    this.#refreshedAt = Date.now();
    const [record] = await this.#engine.read([NOTE.settings], call);
    // Settings that were taken up while this was being read are newer.
    if (this.settings === before) await this.#use({ ...this.#shown, ...settingsIn(record), ...this.#unstored });
    return this.settings;
  }

  async #use(settings: IndexSettings): Promise<void> {
    if (sameValue(settings, this.settings)) return;
    await this.#holdings.use(settings);
    this.settings = settings;
  }

  async #context(call: Cancellable): Promise<Context> {
    const { embedder, embedding = 'immediate' } = this.#options;
    const settings = await this.#refresh(call);
    checkModel(settings, embedder);
    const store = new KnownDocuments(this.#engine, this.#holdings, call);
    const embedsOnWrite = embedder !== undefined && embedding === 'immediate';
    return { store, settings, fields: resolveFields(settings.fields), embedder, embedsOnWrite };
  }

  async #contextFor(ids: readonly string[]): Promise<Context> {
    const context = await this.#context({});
    const { store, fields } = context;
    await store.fetch(ids);
    await store.fetchTexts(ids.flatMap((id) => store.get(id) ?? []).map((one) => hashOf(readingOf(one, fields))));
    return context;
  }

  #embedInBackground(): void {
    const { embedder, embedding } = this.#options;
    if (embedder && embedding === 'background' && !this.#engine.readOnly) this.#pending.runInBackground();
  }

  #commit(options: BatchOptions, work: (batch: Batch) => Promise<void>, run?: EmbeddingRun): Promise<WriteResult> {
    const { name, readOnly } = this.#engine;
    return this.#writes.take(async () => {
      this.#closing.signal.throwIfAborted();
      if (readOnly) throw new HybridError('READ_ONLY', `The index on ${name} is read-only.`, 'Write to another.');
      const call = { signal: options.signal };
      const context = await this.#context(call);
      const outbox = new Outbox(this.#holdings, context.store, call);
      const batch = new RemoteBatch(context, run ?? new EmbeddingRun(context, options.scope), outbox, options);
      await work(batch);
      const result = await batch.finish();
      await outbox.finish();
      if (outbox.settings) await this.#use(outbox.settings);
      if (outbox.failures.length > 0) throw new PartialWriteError(name, outbox.failures);
      return result;
    });
  }
}
