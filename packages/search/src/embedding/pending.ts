import { type Embedder, HybridError, messageOf, Turns } from '@hybrid/core';
import type { Indexes } from '../local/indexes.ts';
import type { LocalBackend } from '../local/local-backend.ts';
import type { WriteContext } from '../writes/context.ts';
import { type EmbeddingOptions, EmbeddingRun } from './embedding-run.ts';
import { readingOf } from './reading.ts';

/** A kill loses at most one round: a few seconds of the local model's work. */
const DOCUMENTS_IN_A_ROUND = 256;

/** After a failure in the background, the wait before the next try doubles between these. */
const RETRY_MS = { first: 1000, longest: 300_000 };

export function requireEmbedder(embedder: Embedder | undefined, purpose: string): Embedder {
  if (embedder) return embedder;
  const remedy = 'Open the index with an `embedder`, such as `localEmbedder()`, or supply the vectors yourself.';
  throw new HybridError('EMBEDDER_REQUIRED', `${purpose} needs an embedder, and the index has none.`, remedy);
}

/** An index with documents that may wait for vectors. */
export interface PendingHost {
  waiting(): Promise<string[]>;
  /** A context whose store has these documents. */
  contextFor(ids: readonly string[]): Promise<WriteContext>;
  storeEmbeddings(run: EmbeddingRun, ids: readonly string[]): Promise<unknown>;
  saveCache?(): Promise<void>;
}

function localHost(backend: LocalBackend): PendingHost {
  return {
    async waiting() {
      await backend.replica.catchUp();
      return unembeddedIds(backend.replica.indexes);
    },
    contextFor: async () => backend.context(),
    storeEmbeddings: (run, ids) => backend.storeEmbeddings(run, ids),
    saveCache: () => backend.saveCache(),
  };
}

export function unembeddedIds({ ids, vectors }: Indexes): string[] {
  return Array.from(ids.live.clone().andNot(vectors.embedded).toArray(), (doc) => ids.idOf(doc));
}

/** Embeds the documents that were stored without vectors. The store says which they are, so any run resumes the last. */
export class PendingEmbeddings {
  /** Why the background last stopped, until it next succeeds. */
  failure: string | undefined;
  readonly #backend: PendingHost;
  readonly #runs = new Turns();
  readonly #closing = new AbortController();
  #queued = false;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #retryMs = RETRY_MS.first;

  constructor(backend: LocalBackend | PendingHost) {
    this.#backend = 'waiting' in backend ? backend : localHost(backend);
  }

  /** Resolves with how many documents the model read, once none waits. */
  run({ signal, onProgress }: EmbeddingOptions = {}): Promise<number> {
    const stop = AbortSignal.any([this.#closing.signal, ...(signal ? [signal] : [])]);
    return this.#runs.take(() => this.#run({ signal: stop, onProgress }));
  }

  runInBackground(): void {
    if (this.#queued || this.#closing.signal.aborted) return;
    this.#queued = true;
    clearTimeout(this.#retry);
    this.#runs.take(async () => {
      this.#queued = false;
      try {
        await this.#run({ signal: this.#closing.signal });
        [this.failure, this.#retryMs] = [undefined, RETRY_MS.first];
      } catch (error) {
        this.failure = messageOf(error);
        this.#retry = setTimeout(() => this.runInBackground(), this.#retryMs);
        (this.#retry as { unref?(): void }).unref?.();
        this.#retryMs = Math.min(this.#retryMs * 2, RETRY_MS.longest);
      }
    });
  }

  /** Resolves when what the model had finished is stored. */
  async stop(reason: Error): Promise<void> {
    this.#closing.abort(reason);
    await this.#runs.take(async () => clearTimeout(this.#retry));
  }

  async #run({ signal, onProgress }: EmbeddingOptions): Promise<number> {
    const backend = this.#backend;
    let [done, embedded] = [0, 0];
    for (let queue = await this.#waiting(signal); queue.length > 0; queue = await this.#waiting(signal)) {
      const total = done + queue.length;
      // Others can then search by keyword without building the indexes for themselves.
      if (queue.length > DOCUMENTS_IN_A_ROUND) await backend.saveCache?.();
      onProgress?.({ done, total });
      for (let start = 0; start < queue.length; start += DOCUMENTS_IN_A_ROUND) {
        const ids = queue.slice(start, start + DOCUMENTS_IN_A_ROUND);
        const context = await backend.contextFor(ids);
        requireEmbedder(context.embedder, 'Embedding');
        const run = new EmbeddingRun(context);
        const readings = ids.flatMap((id) => context.store.get(id) ?? []).map((one) => readingOf(one, context.fields));
        try {
          await run.embed(readings, {
            signal,
            onProgress: (round) => onProgress?.({ done: done + round.done, total }),
          });
        } finally {
          await backend.storeEmbeddings(run, ids);
        }
        [done, embedded] = [done + ids.length, embedded + run.embedded];
        onProgress?.({ done, total });
      }
    }
    return embedded;
  }

  async #waiting(signal: AbortSignal | undefined): Promise<string[]> {
    signal?.throwIfAborted();
    return this.#backend.waiting();
  }
}
