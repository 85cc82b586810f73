import { Safetensors } from '../files/safetensors.ts';
import type { DenseLayer, Head, Pooling } from './spec.ts';

/** Makes one vector of `states`, a row of `width` numbers for each token. The first `skipped` tokens are not pooled. */
export type Reducer = (states: Float32Array, width: number, skipped: number) => Float32Array;

export function loadHead(head: Head): Reducer {
  const layers = head.dense.map(loadDense);
  return (states, width, skipped) => {
    const pooled = new Float32Array(head.pooling.length * width);
    for (const [i, mode] of head.pooling.entries()) pooled.set(pool(mode, states, width, skipped), i * width);
    const vector = layers.reduce<Float32Array>((input, layer) => layer(input), pooled);
    return head.normalize ? normalize(vector) : vector;
  };
}

function loadDense({ path, tanh }: DenseLayer): (vector: Float32Array) => Float32Array {
  const file = new Safetensors(path);
  const weight = file.read('linear.weight').values;
  const bias = file.names().includes('linear.bias') ? file.read('linear.bias').values : undefined;
  file.close();
  return (vector) => (tanh ? project(vector, weight, bias).map(Math.tanh) : project(vector, weight, bias));
}

function pool(mode: Pooling, states: Float32Array, width: number, skipped: number): Float32Array {
  if (mode === 'cls') return states.slice(0, width);
  const pooled = states.slice(skipped * width, (skipped + 1) * width);
  for (let row = (skipped + 1) * width; row < states.length; row += width) {
    if (mode === 'max') for (let i = 0; i < width; i++) pooled[i] = Math.max(pooled[i]!, states[row + i]!);
    else for (let i = 0; i < width; i++) pooled[i]! += states[row + i]!;
  }
  const tokens = states.length / width - skipped;
  return mode === 'max' ? pooled : divide(pooled, mode === 'mean' ? tokens : Math.sqrt(tokens));
}

/** `weight` has a row for each output. */
function project(vector: Float32Array, weight: Float32Array, bias: Float32Array | undefined): Float32Array {
  return new Float32Array(weight.length / vector.length).map((_, output) => {
    let sum = bias?.[output] ?? 0;
    for (let i = 0; i < vector.length; i++) sum += vector[i]! * weight[output * vector.length + i]!;
    return sum;
  });
}

/** Scales `vector` to length 1, in place. */
function normalize(vector: Float32Array): Float32Array {
  let squares = 0;
  for (let i = 0; i < vector.length; i++) squares += vector[i]! ** 2;
  return divide(vector, Math.sqrt(squares) || 1);
}

function divide(vector: Float32Array, divisor: number): Float32Array {
  for (let i = 0; i < vector.length; i++) vector[i]! /= divisor;
  return vector;
}
