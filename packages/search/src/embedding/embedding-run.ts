import {
  type Cancellable,
  type Condition,
  checkVector,
  type Embedder,
  type Embedding,
  HybridError,
  Pacer,
  satisfies,
} from '@hybrid/core';
import type { WriteContext } from '../writes/context.ts';
import { askModel } from './ask-model.ts';
import { planPieces } from './pieces.ts';
import { hashOf, type Reading, readingOf, sameReading } from './reading.ts';

/** Small groups give steady progress, and several in flight keep every core or connection busy. */
const DOCUMENTS_IN_A_GROUP = 32;
const GROUPS_IN_FLIGHT = 4;

export interface Progress {
  done: number;
  total: number;
}

export interface EmbeddingOptions extends Cancellable {
  /** Called as the model gets through the documents. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** Node warns of a leak when more than ten calls listen to one signal. */
const ownSignal = (signal: AbortSignal | undefined): AbortSignal | undefined => signal && AbortSignal.any([signal]);

const keyOf = ({ lead, text }: Reading): string => `${lead.length} ${lead}${text}`;

/** Gets embeddings for one write. A text that this run or the store already has vectors for never reaches the model. */
export class EmbeddingRun {
  /** How many readings the model has read. */
  embedded = 0;
  readonly #context: WriteContext;
  readonly #scope: Condition | undefined;
  readonly #made = new Map<string, Embedding>();

  /** Vectors are reused only from inside `scope`, or the count of embedded documents would tell what is outside. */
  constructor(context: WriteContext, scope?: Condition) {
    this.#context = context;
    this.#scope = scope;
  }

  /** The embedding of `reading`, if it can be had without the model. */
  find(reading: Reading): Embedding | undefined {
    const { store, fields, settings } = this.#context;
    const made = this.#made.size > 0 ? this.#made.get(keyOf(reading)) : undefined;
    if (made || settings.model === undefined) return made;
    const textHash = hashOf(reading);
    for (const id of store.idsWithText(textHash)) {
      const donor = store.get(id);
      if (!donor || !sameReading(readingOf(donor, fields), reading)) continue;
      const embedding = store.embedding(id);
      if (embedding?.textHash === textHash && (!this.#scope || satisfies(donor, this.#scope))) return embedding;
    }
    return undefined;
  }

  /** Runs the model until `find` has all of `readings`. What was finished before a failure can still be found. */
  async embed(readings: Iterable<Reading>, { signal, onProgress }: EmbeddingOptions): Promise<void> {
    const wanted = new Map<string, Reading>();
    const pacer = new Pacer(signal);
    for (const reading of readings) {
      if (!this.find(reading)) wanted.set(keyOf(reading), reading);
      if (pacer.due) await pacer.rest();
    }
    const queue = [...wanted.values()];
    let [next, done] = [0, 0];
    const work = async (): Promise<void> => {
      while (next < queue.length) {
        const group = queue.slice(next, next + DOCUMENTS_IN_A_GROUP);
        next += group.length;
        await this.#embedGroup(this.#context.embedder!, group, signal);
        done += group.length;
        onProgress?.({ done, total: queue.length });
        if (pacer.due) await pacer.rest();
      }
    };
    try {
      await Promise.all(Array.from({ length: GROUPS_IN_FLIGHT }, work));
    } finally {
      next = queue.length;
    }
  }

  async #embedGroup(embedder: Embedder, readings: Reading[], signal: AbortSignal | undefined): Promise<void> {
    const plans = await askModel(embedder, signal, () =>
      Promise.all(readings.map((reading) => planPieces(reading, embedder, ownSignal(signal)))),
    );
    const inputs = plans.flat().map(({ input }) => input);
    const vectors =
      inputs.length > 0 ? await askModel(embedder, signal, () => embedder.embedDocuments(inputs, { signal })) : [];
    if (vectors?.length !== inputs.length) {
      const problem = `${embedder.model} returned ${vectors?.length} vectors for ${inputs.length} texts.`;
      throw new HybridError('MODEL_FAILED', problem, 'An embedder must return one for each text.');
    }
    for (const vector of vectors) checkVector(`A vector from ${embedder.model}`, vector, vectors[0]?.length);
    let next = 0;
    readings.forEach((reading, i) => {
      const pieces = plans[i]!.map(({ start, end }) => ({ start, end, vector: new Float32Array(vectors[next++]!) }));
      this.#made.set(keyOf(reading), { textHash: hashOf(reading), pieces });
    });
    this.embedded += readings.length;
  }
}
