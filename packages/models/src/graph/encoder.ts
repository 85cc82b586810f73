import type { ModelSpec } from '../model/spec.ts';
import { architectureOf } from './architectures.ts';
import type { Checkpoint } from './checkpoint.ts';
import { linear } from './linear.ts';
import { OnnxGraph } from './onnx-graph.ts';

/** BERT's, which DistilBERT uses without stating it. */
const DEFAULT_EPSILON = 1e-12;

/**
 * Writes the graph of a BERT-family encoder (Devlin et al. 2019) for one unpadded input, so it needs no mask.
 * It takes the inputs that `encoderInputs` makes, and gives the tokens' states or a cross-encoder's score.
 */
export function writeEncoder(checkpoint: Checkpoint, { config, task, precision }: ModelSpec): Uint8Array {
  const names = architectureOf(config)!;
  const heads = (config.num_attention_heads ?? config.n_heads)!;
  const layers = (config.num_hidden_layers ?? config.n_layers)!;
  const floats = { epsilon: config.layer_norm_eps ?? DEFAULT_EPSILON };
  const graph = new OnnxGraph();

  /** Several layers that read one input run as one wider layer. */
  function dense(input: string, parts: string[], partPrecision = precision): string {
    const weights = parts.map((part) => checkpoint.weight(part));
    const bias = joined(parts.map((part) => checkpoint.bias(part)));
    const shape = [bias.length, weights[0]!.shape[1]!];
    return linear(graph, input, { shape, values: joined(weights.map(({ values }) => values)) }, bias, partPrecision);
  }

  function norm(input: string, layer: string): string {
    const parameters = [graph.constant(checkpoint.weight(layer).values), graph.constant(checkpoint.bias(layer))];
    return graph.apply('LayerNormalization', [input, ...parameters], { floats });
  }

  function firstToken(states: string): string {
    return graph.apply('Gather', [states, graph.constant(BigInt64Array.of(0n))], { ints: { axis: 1 } });
  }

  const distanceBias = names.distanceBias ? ['', '', graph.input('distance_bias', [1, heads, 'tokens', 'tokens'])] : [];
  let states = norm(graph.input('embeddings', [1, 'tokens', checkpoint.width]), 'embeddings.LayerNorm');
  for (let layer = 0; layer < layers; layer++) {
    const part = (name: string): string => `${names.layer}.${layer}.${name}`;
    const projections = graph.split(dense(states, names.projections.map(part)), 3);
    let attended = graph.apply('MultiHeadAttention', [...projections, ...distanceBias], { ints: { num_heads: heads } });
    // Only the first token is scored, so the rest of the last layer can ignore the others.
    if (task === 'rerank' && layer === layers - 1) [states, attended] = [firstToken(states), firstToken(attended)];
    states = norm(
      graph.apply('Add', [states, dense(attended, [part(names.attentionOutput)])]),
      part(names.attentionNorm),
    );
    const expanded = graph.apply('Gelu', [dense(states, [part(names.expand)])]);
    states = norm(graph.apply('Add', [states, dense(expanded, [part(names.contract)])]), part(names.outputNorm));
  }
  if (task === 'embed') return graph.finish(states, 'last_hidden_state');
  const [first, activation, second] = names.classifier;
  return graph.finish(
    dense(graph.apply(activation, [dense(states, [first], 'float32')]), [second], 'float32'),
    'logits',
  );
}

function joined(parts: Float32Array[]): Float32Array {
  if (parts.length === 1) return parts[0]!;
  const whole = new Float32Array(parts.length * parts[0]!.length);
  for (const [i, part] of parts.entries()) whole.set(part, i * part.length);
  return whole;
}
