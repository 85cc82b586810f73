import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { HybridError, messageOf, quote } from '@hybrid/core';
import { Checkpoint } from '../graph/checkpoint.ts';
import { writeEncoder } from '../graph/encoder.ts';
import { encoderInputs, exportedInputs } from '../graph/inputs.ts';
import type { Encoding } from '../tokens/tokenizer.ts';
import type { Setup } from '../workers/protocol.ts';

export interface Output {
  data: Float32Array;
  dims: readonly number[];
}

/** The part of ONNX Runtime's interface that we use, which is the same in every release. */
interface Runtime {
  Tensor: new (type: 'float32' | 'int64', data: Float32Array | BigInt64Array, dims: number[]) => object;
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
export async function openSession({
  spec,
  runtime,
  sessionOptions,
}: Setup): Promise<(input: Encoding) => Promise<Output>> {
  const { InferenceSession, Tensor } = loadRuntime(runtime);
  const checkpoint = spec.weights.format === 'safetensors' ? new Checkpoint(spec.weights.path) : undefined;
  const graph = checkpoint ? writeEncoder(checkpoint, spec) : spec.weights.path;
  const inputsOf = checkpoint ? encoderInputs(checkpoint, spec.config) : exportedInputs;
  const session = await InferenceSession.create(graph, { ...SESSION_OPTIONS, ...sessionOptions });
  const output = OUTPUT_NAMES[spec.task].find((name) => session.outputNames.includes(name)) ?? session.outputNames[0]!;
  return async (encoding) => {
    const inputs = inputsOf(encoding);
    const tensors = session.inputNames.map((name) => {
      if (!inputs[name]) throw new Error(`its graph asks for the unknown input ${quote(name)}`);
      const { data, dims } = inputs[name];
      return [name, new Tensor(data instanceof Float32Array ? 'float32' : 'int64', data, dims)];
    });
    return (await session.run(Object.fromEntries(tensors), [output]))[output]!;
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
