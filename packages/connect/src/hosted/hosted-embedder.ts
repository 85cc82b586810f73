import {
  abortable,
  checkQuery,
  checkTexts,
  checkVector,
  type Embedder,
  HybridError,
  invalidOption,
  type Prefixes,
  type Vector,
} from '@hybrid/core';
import { batchesOf } from './batches.ts';
import { serviceFailure } from './failure.ts';
import { Gate } from './gate.ts';
import { nameWithPrefixes } from './model-name.ts';
import { checkModelName, type HostedOptions, resolveOptions } from './options.ts';
import { withRetries } from './retry.ts';

type Role = 'query' | 'document';

export interface EmbeddingService {
  /** The name that an index remembers, followed by any prefixes but the usual ones. */
  model: string;
  /** The prefixes that the model gets unless the options give others. None by default. */
  usualPrefixes?: Prefixes;
  /** Makes one request. An error's `status` and `headers` decide whether and when it is made again. */
  embed(texts: string[], request: { role: Role; signal: AbortSignal }): PromiseLike<Vector[]>;
  /** What must never appear in an error. */
  secrets?: readonly string[];
}

/** Someone is waiting for a query, and is better served by keyword results than by a long series of attempts. */
const QUERY_RETRIES = 1;

/** In Unicode mode this matches only a surrogate without its other half, which services refuse. */
const LONE_SURROGATE = /\p{Surrogate}/gu;

/** Makes an embedder of one request to any service, by adding batching, retries, timeouts and cancellation. */
export function hostedEmbedder(service: EmbeddingService, options: HostedOptions = {}): Embedder {
  if (typeof service?.embed !== 'function')
    throw invalidOption('The service', service, 'an object with model and embed');
  const { model, secrets = [], usualPrefixes = { query: '', document: '' } } = service;
  checkModelName(model);
  const { batchSize, concurrency, retries, timeout, windowCharacters, prefixes } = resolveOptions(
    options,
    usualPrefixes,
  );
  const gate = new Gate(concurrency);

  /** Services refuse an empty text, so a space stands for it. */
  function inputOf(text: string, role: Role): string {
    return (prefixes[role] + text.slice(0, windowCharacters)).replace(LONE_SURROGATE, '') || ' ';
  }

  async function request(inputs: string[], role: Role, signal: AbortSignal | undefined): Promise<Vector[]> {
    const policy = { retries: role === 'query' ? Math.min(retries, QUERY_RETRIES) : retries, timeout, signal };
    const vectors = await withRetries((signal) => service.embed(inputs, { role, signal }), policy).catch((error) => {
      signal?.throwIfAborted();
      throw serviceFailure(model, error, secrets);
    });
    if (!Array.isArray(vectors) || vectors.length !== inputs.length) {
      const problem = `${model} did not return one vector for each of ${inputs.length} texts.`;
      throw new HybridError('MODEL_FAILED', problem, 'Check that it is an embedding model, or lower batchSize.');
    }
    for (const vector of vectors) checkVector(`A vector from ${model}`, vector, vectors[0]?.length);
    return vectors;
  }

  return {
    model: nameWithPrefixes(model, prefixes, usualPrefixes),
    ...(windowCharacters && { windowCharacters }),

    async embedQuery(text, { signal } = {}) {
      checkQuery(text);
      const [vector] = await request([inputOf(text, 'query')], 'query', signal);
      return vector!;
    },

    async embedDocuments(texts, { signal } = {}) {
      checkTexts(texts);
      const batches = batchesOf(
        texts.map((text) => inputOf(text, 'document')),
        batchSize,
      );
      const vectors: Vector[][] = [];
      let next = 0;
      // Each lane takes a turn at the gate for every batch, so a long call does not hold up a short one.
      const runLane = async (lane: AbortController): Promise<void> => {
        for (let i = next++; i < batches.length; i = next++) {
          vectors[i] = await gate.pass(() => request(batches[i]!, 'document', lane.signal));
        }
      };
      const lanes = batches.slice(0, concurrency).map(() => new AbortController());
      try {
        await abortable(signal, () => Promise.all(lanes.map(runLane)));
        return vectors.flat();
      } finally {
        // After a failure, the other answers would be paid for and thrown away.
        for (const lane of lanes) lane.abort();
      }
    },
  };
}
