import type { TransformerConfig } from '../model/spec.ts';
import type { Encoding } from '../tokens/tokenizer.ts';
import { architectureOf, firstPosition } from './architectures.ts';
import { type Checkpoint, WORDS } from './checkpoint.ts';

export type Inputs = Record<string, { data: Float32Array | BigInt64Array; dims: number[] }>;

const POSITIONS = 'embeddings.position_embeddings';
const TYPES = 'embeddings.token_type_embeddings';

/** MPNet's buckets for each direction, as in T5: half hold one distance each, and the rest widen up to the farthest. */
const BUCKETS = 16;
const FARTHEST = 128;

/** What a graph exported from PyTorch takes. */
export function exportedInputs({ ids, types }: Encoding): Inputs {
  const row = (values: number[]): Inputs[string] => ({
    data: new BigInt64Array(values.map(BigInt)),
    dims: [1, ids.length],
  });
  return { input_ids: row(ids), token_type_ids: row(types), attention_mask: row(ids.map(() => 1)) };
}

/**
 * What the graph from `writeEncoder` takes. Words are looked up in the file and not in the graph, because their table
 * is four fifths of a multilingual model, and this way all workers share the system's one cached copy.
 */
export function encoderInputs(checkpoint: Checkpoint, config: TransformerConfig): (encoding: Encoding) => Inputs {
  const { width } = checkpoint;
  const positions = checkpoint.weight(POSITIONS).values.subarray(firstPosition(config) * width);
  const typeRows = checkpoint.has(TYPES) ? checkpoint.weight(TYPES).values : new Float32Array(width);
  const { distanceBias } = architectureOf(config)!;
  const biases = distanceBias ? checkpoint.weight(distanceBias).values : undefined;

  return ({ ids, types }) => {
    const data = checkpoint.rows(WORDS, ids);
    for (let token = 0; token < ids.length; token++) {
      // A model with one row of types uses it for both texts of a pair.
      const type = (types[token]! * width) % typeRows.length;
      for (let i = 0, at = token * width; i < width; i++, at++) data[at]! += positions[at]! + typeRows[type + i]!;
    }
    const embeddings = { data, dims: [1, ids.length, width] };
    return { embeddings, ...(biases && { distance_bias: biasByDistance(biases, ids.length) }) };
  };
}

/** For each head, the bias between every two tokens. `biases` has a row for each bucket and a column for each head. */
function biasByDistance(biases: Float32Array, tokens: number): Inputs[string] {
  const heads = biases.length / (2 * BUCKETS);
  const buckets = Array.from({ length: 2 * tokens - 1 }, (_, i) => bucketOf(i - tokens + 1));
  const data = new Float32Array(heads * tokens * tokens);
  for (let head = 0; head < heads; head++) {
    const byOffset = Float32Array.from(buckets, (bucket) => biases[bucket * heads + head]!);
    for (let token = 0; token < tokens; token++) {
      data.set(byOffset.subarray(tokens - 1 - token, 2 * tokens - 1 - token), (head * tokens + token) * tokens);
    }
  }
  return { data, dims: [1, heads, tokens, tokens] };
}

/** `offset` is how far ahead the token that is attended to lies. */
function bucketOf(offset: number): number {
  const [distance, exact] = [Math.abs(offset), BUCKETS / 2];
  const widened = exact + Math.floor((Math.log2(distance / exact) / Math.log2(FARTHEST / exact)) * exact);
  return (offset > 0 ? BUCKETS : 0) + (distance < exact ? distance : Math.min(widened, BUCKETS - 1));
}
