import { checkChoice, checkLimit, checkNumber, LIMITS, type Vector } from '@hybrid/core';
import { sharedMachine } from './wasm/machine.ts';
import { VECTOR } from './wasm/workspace.ts';

/** A higher score is always nearer, so `euclidean` scores are distances with a minus sign. */
export type Metric = 'cosine' | 'dot' | 'euclidean';

const METRICS: readonly Metric[] = ['cosine', 'dot', 'euclidean'];

/** What vectors have in common, and the form in which kernels take them. */
export class Space {
  readonly dimensions: number;
  readonly metric: Metric;
  /** The floats in a row: the dimensions, padded with zeros to whole SIMD registers. */
  readonly width: number;
  readonly rowBytes: number;

  constructor(dimensions: number, metric: Metric = 'cosine') {
    this.dimensions = checkNumber('dimensions', dimensions, { min: 1, integer: true });
    checkLimit('The number of dimensions', dimensions, LIMITS.dimensions, 'Use a model with shorter vectors.');
    this.metric = checkChoice('metric', metric, METRICS);
    this.width = Math.ceil(dimensions / 4) * 4;
    this.rowBytes = this.width * 4;
  }

  /**
   * A checked vector as a row: padded, and under cosine of length 1, so that a dot product is its score.
   * Undefined if it has no direction to compare. The result is a view of `VECTOR` in the shared machine.
   */
  stage(vector: Vector): Float32Array | undefined {
    const { floats, kernels } = sharedMachine();
    const row = floats.subarray(VECTOR / 4, VECTOR / 4 + this.width);
    row.set(vector);
    if (this.width > this.dimensions) row.fill(0, this.dimensions);
    return this.metric === 'cosine' && kernels.normalize(VECTOR, this.rowBytes) === 0 ? undefined : row;
  }
}
