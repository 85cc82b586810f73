import type { Space } from '../space.ts';
import { sharedMachine } from '../wasm/machine.ts';
import { RESULTS, SPARE, VECTOR } from '../wasm/workspace.ts';

/** The step of the best uniform 16-level quantiser for a unit Gaussian, and its mean squared error (Max, 1960). */
const GAUSSIAN_STEP = 0.3352;
const GAUSSIAN_ERROR = 0.01154;

/** Covers every float32 rounding between a vector and its score. The worst, a sum of 8,192 terms, is below 2^-16. */
export const ROUNDING: number = 2 ** -14;

/** Products of two lengths up to this stay finite in float32. */
export const LONGEST = 1e15;

const FACTOR_BYTES = 16;

/** The dimensions, padded to whole registers of nibbles. */
export const codedWidth = ({ dimensions }: Space): number => Math.ceil(dimensions / 32) * 32;

/**
 * Turns rows into codes. A row is the centre plus a residual, and a code holds the residual's length and, at four bits
 * a dimension, its rotated direction. Its bias is the part of a score that needs no direction: see `CodedQuery`.
 */
export class Coder {
  readonly space: Space;
  readonly width: number;
  readonly codeBytes: number;
  readonly centre: Float32Array;
  readonly centreLength: number;
  /** The centre's direction, or zeros. */
  readonly axis: Float32Array;
  /** What one level of a code stands for. It is a little over the step, as rounding shrinks a vector. */
  readonly worth: number;
  readonly #step: number;

  constructor(space: Space, centre: Float32Array) {
    this.space = space;
    this.width = codedWidth(space);
    this.codeBytes = this.width / 2 + FACTOR_BYTES;
    this.#step = GAUSSIAN_STEP / Math.sqrt(this.width);
    this.worth = Math.fround(this.#step / (1 - GAUSSIAN_ERROR));
    this.centre = new Float32Array(this.width);
    this.centre.set(centre);
    const { floats, kernels } = sharedMachine();
    floats.set(this.centre, SPARE / 4);
    this.centreLength = kernels.normalize(SPARE, this.width * 4);
    this.axis = floats.slice(SPARE / 4, SPARE / 4 + this.width);
  }

  /**
   * A row's code, as a view of the shared machine. It overwrites a staged row. A row that is missing or too long to
   * bound gets a length of NaN, with which it passes every sieve.
   */
  encode(row: Float32Array | undefined): Uint8Array {
    const { bytes, floats, kernels } = sharedMachine();
    const size = this.width * 4;
    floats.set(row ?? this.centre, VECTOR / 4);
    floats.fill(0, VECTOR / 4 + this.space.width, VECTOR / 4 + this.width);
    floats.set(this.centre, SPARE / 4);
    kernels.subtract(VECTOR, SPARE, size);
    const length = kernels.normalize(VECTOR, size);
    const factors = (RESULTS + this.width / 2) / 4;
    floats[factors] = row && length <= LONGEST ? length : Number.NaN;
    floats[factors + 1] = this.#bias(length);
    kernels.rotate(VECTOR, SPARE, size);
    floats[factors + 2] = kernels.quantize(VECTOR, size, RESULTS, this.#step, this.worth);
    floats[factors + 3] = 0;
    return bytes.subarray(RESULTS, RESULTS + this.codeBytes);
  }

  /** Of the residual whose direction is at `VECTOR`. */
  #bias(length: number): number {
    if (this.space.metric === 'euclidean') return (-length * length * (1 - ROUNDING)) / 2;
    const { floats, kernels } = sharedMachine();
    floats.set(this.axis, SPARE / 4);
    return length * kernels.dot(VECTOR, SPARE, this.width * 4);
  }
}
