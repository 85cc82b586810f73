import { sharedMachine } from '../wasm/machine.ts';
import { SPARE, VECTOR } from '../wasm/workspace.ts';
import { type Coder, LONGEST, ROUNDING } from './coder.ts';

/** A weight is one level less 16 times another, which must fit 16 bits. */
const HIGHEST_LEVEL = 1926;

/** Covers products that underflow. */
const UNDERFLOW = 1e-30;

/**
 * A query in the terms of a `Coder`. Codes rank a row by its key, `arm · residual + biasWeight * bias`, which rises
 * with its score. With centre c, its direction u and a residual r, under each metric:
 *
 *     dot, cosine   arm = q - (q·u)u   biasWeight = q·u   bias = u·r       score = key + q·c
 *     euclidean     arm = q - c        biasWeight = 1     bias = -|r|²/2   distance² = |arm|² - 2 key
 *
 * Only the first term is estimated, so what all vectors share adds nothing to the error.
 */
export class CodedQuery {
  /** The arm's length, and its rotated direction. */
  readonly length: number;
  readonly direction: Float32Array;
  readonly biasWeight: number;
  /** False if the query is so long that a bound could overflow. */
  readonly boundable: boolean;
  /** The arguments of `siftCodes`. `slack` covers the rounding of the direction to whole numbers, and of floats. */
  readonly weights: Int16Array;
  readonly centre: number;
  readonly scale: number;
  readonly slack: number;
  readonly #euclidean: boolean;
  /** The score of a row whose key is 0, with room for rounding. */
  readonly #base: number;

  constructor(coder: Coder, query: Float32Array) {
    const { floats, kernels } = sharedMachine();
    const { width, axis, centreLength } = coder;
    this.#euclidean = coder.space.metric === 'euclidean';
    let along = 0;
    for (let i = 0; i < query.length; i++) along += query[i]! * axis[i]!;
    this.biasWeight = this.#euclidean ? 1 : along;

    const shared = this.#euclidean ? coder.centre : axis;
    const arm = floats.subarray(VECTOR / 4, VECTOR / 4 + width).fill(0, query.length);
    for (let i = 0; i < query.length; i++) arm[i] = query[i]! - this.biasWeight * shared[i]!;
    this.length = kernels.normalize(VECTOR, width * 4);
    kernels.rotate(VECTOR, SPARE, width * 4);
    this.direction = arm.slice();

    const wholeLength = this.#euclidean ? this.length : Math.hypot(this.length, along);
    this.boundable = wholeLength <= LONGEST;
    this.#base = (along + ROUNDING * wholeLength) * centreLength;

    const { weights, centre, unit, error } = weigh(this.direction);
    this.weights = weights;
    this.centre = centre;
    this.scale = this.length * unit * coder.worth;
    // A code's error is at most 2, so what it stands for is at most 3 long.
    this.slack = 3 * error * this.length + ROUNDING * wholeLength;
  }

  /** A row whose key is lower than this cannot reach `score`. */
  keyOf(score: number): number {
    if (!this.#euclidean) return score - this.#base - UNDERFLOW;
    return (this.length ** 2 * (1 - ROUNDING) - score ** 2 * (1 + ROUNDING)) / 2 - UNDERFLOW;
  }
}

/** Rounds a direction to whole `unit`s, in the form that `product` in assembly/nibbles.ts takes. */
function weigh(direction: Float32Array): { weights: Int16Array; centre: number; unit: number; error: number } {
  let largest = Number.MIN_VALUE * HIGHEST_LEVEL;
  for (let i = 0; i < direction.length; i++) largest = Math.max(largest, Math.abs(direction[i]!));
  const unit = largest / HIGHEST_LEVEL;
  const weights = new Int16Array(direction.length);
  let centre = 0;
  let squares = 0;
  for (let i = 0; i < direction.length; i++) {
    // Even levels keep the centre, a sum of odd halves of them, a whole number.
    const level = 2 * Math.floor(direction[i]! / unit / 2 + 0.5);
    squares += (direction[i]! - level * unit) ** 2;
    weights[i]! += level;
    const topNibble = i % 32 >= 24;
    if (!topNibble) weights[i + 8] = -16 * level;
    centre += level * (topNibble ? -0.5 : 7.5);
  }
  return { weights, centre, unit, error: Math.sqrt(squares) };
}
