import {
  type Cancellable,
  checkKeys,
  checkPage,
  checkQuery,
  type Engine,
  HybridError,
  type IndexSettings,
  invalidOption,
  type Metadata,
  type Scored,
  type Source,
  type Synonyms,
  type WriteResult,
} from '@hybrid/core';
import type { OpenOptions } from './api/open-options.ts';
import type { IndexStatus } from './api/results.ts';
import type { EmbeddingOptions } from './embedding/embedding-run.ts';
import { IndexView } from './index-view.ts';
import { LocalBackend } from './local/local-backend.ts';
import { type ChosenSettings, checkChosen } from './local/settings.ts';
import { MemoryStore } from './memory/memory-store.ts';
import { loadIndex } from './memory/saved-index.ts';
import type { Equipment } from './ranking/search-run.ts';
import { checkEquipment } from './request/equipment.ts';
import { Session } from './session.ts';
import { copy } from './writes/copy.ts';

/** Keyword and vector search over one set of documents, routed and fused. */
export class HybridIndex<M extends object = Metadata> extends IndexView<M> {
  readonly #session: Session;
  #closing: Promise<void> | undefined;

  private constructor(session: Session) {
    super(session);
    this.#session = session;
  }

  static open<M extends object = Metadata>(options: OpenOptions<M> = {}): Promise<HybridIndex<M>> {
    return HybridIndex.#start(options as OpenOptions, async (given, equipment) => {
      if (!given.engine)
        return new Session(await LocalBackend.open(given.store ?? new MemoryStore(), given), equipment);
      // A program that uses no engine never loads this.
      const { RemoteSession } = await import('./remote/remote-session.ts');
      return RemoteSession.open(given.engine, given, equipment);
    });
  }

  /** Opens what `save` returned, in memory. */
  static load<M extends object = Metadata>(
    bytes: Uint8Array | ArrayBuffer,
    options: Omit<OpenOptions<M>, 'store' | 'engine'> = {},
  ): Promise<HybridIndex<M>> {
    return HybridIndex.#start(options as OpenOptions, async (given, equipment) => {
      if (given.store || given.engine)
        throw new HybridError(
          'INVALID_OPTION',
          'Saved bytes are loaded into memory.',
          'Leave `store` and `engine` out.',
        );
      const { store, parts } = await loadIndex(bytes);
      return new Session(await LocalBackend.open(store, given, { read: (name) => parts.get(name) }), equipment);
    });
  }

  /** What the index on an engine remembers, and `isNew` if it has no document and no model, to choose an embedder by. */
  static async settingsOn(engine: Engine): Promise<IndexSettings & { isNew: boolean }> {
    return (await import('./remote/settings.ts')).settingsOn(engine);
  }

  static async #start<M extends object>(
    options: OpenOptions,
    connect: (options: OpenOptions, equipment: Equipment) => Promise<Session>,
  ): Promise<HybridIndex<M>> {
    return new HybridIndex<M>(await connect(options, checkEquipment(options)));
  }

  /** Changes what the index remembers. Another language or other fields rebuild the keyword index, and synonyms do not. */
  async configure(settings: ChosenSettings): Promise<void> {
    checkKeys('the settings', settings, ['language', 'fields', 'synonyms', 'ranking']);
    await this.#session.backend.configure(await checkChosen(settings));
  }

  async setSynonyms(synonyms: Synonyms): Promise<void> {
    await this.configure({ synonyms });
  }

  /** Embeds the documents that wait for vectors, and resolves with how many the model read. It resumes where any run stopped. */
  async embedPending(options: EmbeddingOptions = {}): Promise<number> {
    checkKeys('the options of embedPending', options, ['signal', 'onProgress']);
    return this.#session.backend.embedPending(options);
  }

  async status(): Promise<IndexStatus> {
    return this.#session.backend.status();
  }

  /** Every source, with the fingerprint that was last stored for it. */
  async sources(): Promise<Source[]> {
    return this.#session.backend.sources();
  }

  /**
   * Writes the documents and vectors into another index, and the settings too if that one is empty. No model runs, and
   * a copy that stopped can be run again.
   */
  async copyTo(target: HybridIndex<M>, options: EmbeddingOptions = {}): Promise<WriteResult> {
    if (!(target instanceof HybridIndex)) throw invalidOption('The target', target, 'an open HybridIndex');
    checkKeys('the options of copyTo', options, ['signal', 'onProgress']);
    return copy(this.#session.backend, target.#session, options);
  }

  /** What the engine's own hybrid query makes of the same terms and vectors, to compare with `search`. */
  async searchNatively(query: string, options: Cancellable & { limit?: number } = {}): Promise<{ hits: Scored[] }> {
    checkQuery(query);
    checkKeys('the options of searchNatively', options, ['limit', 'signal']);
    const hits = await this.#session.backend.searchNatively?.(query, checkPage(options.limit).limit, options);
    if (hits) return { hits };
    throw new HybridError('UNSUPPORTED', 'Only an engine has a hybrid query of its own.', 'Use `search`.');
  }

  /** Reads everything that is stored, and throws `DAMAGED` at the first fault. */
  async check(): Promise<void> {
    await this.#session.backend.check();
  }

  /** The whole index as versioned, checksummed bytes, for `load`. */
  async save(): Promise<Uint8Array> {
    return this.#session.backend.save();
  }

  /** Waits for the writes that were asked for, and closes the store. The embedder is yours, and stays open. */
  close(): Promise<void> {
    if (!this.#closing) {
      this.#closing = this.#session.backend.close();
      this.#session.end();
    }
    return this.#closing;
  }
}
