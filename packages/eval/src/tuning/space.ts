import type { Fusion } from '@hybrid/core';

/** The values to try for each setting. */
export interface TuningSpace {
  fusion: readonly Fusion[];
  k1: readonly number[];
  b: readonly number[];
}

const ALPHAS = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];
const RRF_KS = [2, 10, 30, 60];
const RRF_VECTOR_WEIGHTS = [0.5, 1, 2];

/** Coarse on purpose: a few hundred queries cannot tell finer steps apart, and each value is a chance to fit noise. */
export const DEFAULT_SPACE: TuningSpace = {
  fusion: [
    ...ALPHAS.map((alpha): Fusion => ({ type: 'blend', alpha })),
    ...RRF_KS.flatMap((k) => RRF_VECTOR_WEIGHTS.map((weight): Fusion => ({ type: 'rrf', k, weights: [1, weight] }))),
  ],
  k1: [0.5, 0.9, 1.2, 1.5, 2, 3],
  b: [0.1, 0.3, 0.5, 0.75, 0.9, 1],
};
