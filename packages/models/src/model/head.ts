import type { Pooling } from './spec.ts';

/** Reduces `states`, a row of `width` numbers for each token, to one row. The first `skipped` tokens are left out. */
export function pool(mode: Pooling, states: Float32Array, width: number, skipped: number): Float32Array {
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
export function project(vector: Float32Array, weight: Float32Array, bias: Float32Array | undefined): Float32Array {
  return new Float32Array(weight.length / vector.length).map((_, output) => {
    let sum = bias?.[output] ?? 0;
    for (let i = 0; i < vector.length; i++) sum += vector[i]! * weight[output * vector.length + i]!;
    return sum;
  });
}

/** Scales `vector` to length 1, in place. */
export function normalize(vector: Float32Array): Float32Array {
  let squares = 0;
  for (let i = 0; i < vector.length; i++) squares += vector[i]! ** 2;
  return divide(vector, Math.sqrt(squares) || 1);
}

function divide(vector: Float32Array, divisor: number): Float32Array {
  for (let i = 0; i < vector.length; i++) vector[i]! /= divisor;
  return vector;
}
