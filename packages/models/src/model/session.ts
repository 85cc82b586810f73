import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { HybridError, messageOf } from '@hybrid/core';
import type { Encoding } from '../tokens/tokenizer.ts';
import type { Setup } from '../workers/protocol.ts';

export interface Output {
  data: Float32Array;
  dims: readonly number[];
}

/** The part of ONNX Runtime's interface that we use, which is the same in every release. */
interface Runtime {
  Tensor: new (type: 'int64', data: BigInt64Array, dims: number[]) => object;
  InferenceSession: {
    create(
      graph: string | Uint8Array,
      options: object,
    ): Promise<{
      inputNames: string[];
      outputNames: string[];
      run(inputs: Record<string, object>, outputs: string[]): Promise<Record<string, Output>>;
    }>;
  };
}

/** Processes with a thread each embed half as much again as one process with as many threads. */
const SESSION_OPTIONS = { intraOpNumThreads: 1, interOpNumThreads: 1, logSeverityLevel: 3 };

/** What exporters call a cross-encoder's score, or the states of an embedder's tokens. */
const OUTPUT_NAMES = { rerank: ['logits'], embed: ['last_hidden_state', 'token_embeddings'] };

/**
 * Loads a graph, and returns the function that runs it on one input. There are no batches: padding wastes more than
 * a batch saves, and under int8 a text's vector would depend on its neighbours.
 */
export async function openSession(
  graph: string | Uint8Array,
  { spec, runtime, sessionOptions }: Setup,
): Promise<(input: Encoding) => Promise<Output>> {
  const { InferenceSession, Tensor } = loadRuntime(runtime);
  const session = await InferenceSession.create(graph, { ...SESSION_OPTIONS, ...sessionOptions });
  const output = OUTPUT_NAMES[spec.task].find((name) => session.outputNames.includes(name)) ?? session.outputNames[0]!;
  return async ({ ids, types }) => {
    const columns = { input_ids: ids, token_type_ids: types, attention_mask: ids.map(() => 1) };
    const inputs: Record<string, object> = {};
    for (const [name, values] of Object.entries(columns)) {
      if (!session.inputNames.includes(name)) continue;
      inputs[name] = new Tensor('int64', new BigInt64Array(values.map(BigInt)), [1, ids.length]);
    }
    return (await session.run(inputs, [output]))[output]!;
  };
}

function loadRuntime(runtime: string): Runtime {
  try {
    return createRequire(import.meta.url)(runtime.startsWith('file:') ? fileURLToPath(runtime) : runtime);
  } catch (error) {
    const problem = `The runtime ${runtime} could not be loaded: ${messageOf(error).split('\n')[0]}.`;
    const remedy = 'Use a platform that onnxruntime-node supports (on Linux, one with glibc), or pass another runtime.';
    throw new HybridError('MODEL_UNAVAILABLE', problem, remedy);
  }
}
