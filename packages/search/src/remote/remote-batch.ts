import type { Stored } from '../backend.ts';
import type { EmbeddingRun } from '../embedding/embedding-run.ts';
import { hashOf } from '../embedding/reading.ts';
import { Batch, type BatchOptions, unembedded } from '../writes/batch.ts';
import type { WriteContext } from '../writes/context.ts';
import type { Draft } from '../writes/draft.ts';
import type { KnownDocuments } from './known-documents.ts';
import type { Outbox } from './outbox.ts';

const FETCHED_AT_ONCE = 1000;

/** Plans as any batch does, a slice at a time, each after fetching what the engine holds of it. */
export class RemoteBatch extends Batch {
  readonly #context: WriteContext & { store: KnownDocuments };
  readonly #outbox: Outbox;

  constructor(
    context: WriteContext & { store: KnownDocuments },
    run: EmbeddingRun,
    outbox: Outbox,
    options: BatchOptions,
  ) {
    super(context, run, async (writes) => outbox.take(writes), options);
    this.#context = context;
    this.#outbox = outbox;
  }

  override put(drafts: readonly Draft[]): Promise<void> {
    const context = this.#context;
    return this.#inSlices(
      drafts,
      ({ document }) => document.id,
      async (slice) => {
        if (context.settings.model !== undefined)
          await context.store.fetchTexts([...unembedded(context, slice)].map(hashOf));
        await super.put(slice);
      },
    );
  }

  override async restore(stored: readonly Stored[], takesFrom: ReadonlySet<string>): Promise<void> {
    await this.#inSlices(
      stored,
      ({ document }) => document.id,
      (slice) => super.restore(slice, takesFrom),
    );
  }

  override async remove(ids: Iterable<string>): Promise<Set<string>> {
    const sources = new Set<string>();
    await this.#inSlices([...ids], String, async (slice) => {
      for (const source of await super.remove(slice)) sources.add(source);
    });
    return sources;
  }

  override embed(ids: Iterable<string>): Promise<void> {
    return this.#inSlices([...ids], String, (slice) => super.embed(slice));
  }

  /** Sends what it has if that is much. The model and the dimensions go first, so no vector is ever without them. */
  async #spill(): Promise<void> {
    await this.finish();
    if (this.#outbox.full) await this.#outbox.send();
  }

  async #inSlices<T>(
    items: readonly T[],
    idOf: (item: T) => string,
    plan: (slice: T[]) => Promise<void>,
  ): Promise<void> {
    for (let start = 0; start < items.length; start += FETCHED_AT_ONCE) {
      const slice = items.slice(start, start + FETCHED_AT_ONCE);
      await this.#context.store.fetch(slice.map(idOf));
      await plan(slice);
      await this.#spill();
    }
  }
}
