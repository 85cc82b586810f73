import { checkKeys, HybridError, type Metadata, type Source, type Synonyms } from '@hybrid/core';
import type { OpenOptions } from './api/open-options.ts';
import type { IndexStatus } from './api/results.ts';
import type { Backend } from './backend.ts';
import type { EmbeddingOptions } from './embedding/embedding-run.ts';
import { IndexView } from './index-view.ts';
import { LocalBackend } from './local/local-backend.ts';
import { type ChosenSettings, checkChosen } from './local/settings.ts';
import { MemoryStore } from './memory/memory-store.ts';
import { loadIndex } from './memory/saved-index.ts';
import { checkEquipment } from './request/equipment.ts';
import { Session } from './session.ts';

/** Keyword and vector search over one set of documents, routed and fused. */
export class HybridIndex<M extends object = Metadata> extends IndexView<M> {
  readonly #session: Session;
  #closing: Promise<void> | undefined;

  private constructor(session: Session) {
    super(session);
    this.#session = session;
  }

  static open<M extends object = Metadata>(options: OpenOptions<M> = {}): Promise<HybridIndex<M>> {
    return HybridIndex.#start(options as OpenOptions, async ({ store = new MemoryStore() }) =>
      LocalBackend.open(store, options as OpenOptions),
    );
  }

  /** Opens what `save` returned, in memory. */
  static load<M extends object = Metadata>(
    bytes: Uint8Array | ArrayBuffer,
    options: Omit<OpenOptions<M>, 'store'> = {},
  ): Promise<HybridIndex<M>> {
    return HybridIndex.#start(options as OpenOptions, async (given) => {
      if (given.store)
        throw new HybridError('INVALID_OPTION', 'Saved bytes are loaded into memory.', 'Leave `store` out.');
      const { store, parts } = await loadIndex(bytes);
      return LocalBackend.open(store, given, { read: (name) => parts.get(name) });
    });
  }

  static async #start<M extends object>(
    options: OpenOptions,
    connect: (options: OpenOptions) => Promise<Backend>,
  ): Promise<HybridIndex<M>> {
    const equipment = checkEquipment(options);
    return new HybridIndex<M>(new Session(await connect(options), equipment));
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
