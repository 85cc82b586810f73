import type { Weighting } from '../documents/weighting.ts';
import { REFERENCE_B, type Segment } from '../segments/segment.ts';
import type { Curve } from './variants.ts';

/** Costs are kept in 32 bits and sums are rounded, so a bound is raised by this much to be sure of holding. */
const SLACK = 1 + 1e-6;

/** BM25's term-frequency part, for one search's `k1`, `b`, field weights and average length. */
export class Formula {
  readonly weighting: Weighting;
  readonly averageLength: number;
  readonly floor: number;
  readonly gain: number;
  /** `k × norm` is `fixed + perWord × length`. */
  readonly fixed: number;
  readonly perWord: number;
  /** The least and the most that a field's weight is beside its weight in the index. */
  readonly #leastWeight: number;
  readonly #mostWeight: number;

  constructor({ floor, gain, k }: Curve, b: number, averageLength: number, weighting: Weighting, indexed: Weighting) {
    this.weighting = weighting;
    this.averageLength = averageLength;
    this.floor = floor;
    this.gain = gain;
    this.fixed = k * (1 - b);
    this.perWord = averageLength > 0 ? (k * b) / averageLength : 0;
    const ratios =
      weighting === indexed
        ? [1]
        : indexed.weights.flatMap((own, field) => (own ? weighting.weights[field]! / own : []));
    this.#leastWeight = Math.min(...ratios);
    this.#mostWeight = Math.max(...ratios);
  }

  /** What `frequency` weighted occurrences in `doc` are worth, before the idf. `frequency` is above 0. */
  saturate(frequency: number, doc: number): number {
    return (
      this.floor + (this.gain * frequency) / (frequency + this.fixed + this.perWord * this.weighting.lengths[doc]!)
    );
  }

  /**
   * No posting's cost today is below its stored cost times this. So bounds hold under another average length, `k1`,
   * `b` or weights, and are never rebuilt.
   */
  costScale({ averageLength }: Segment): number {
    const perWord = (this.perWord * this.#leastWeight * averageLength) / REFERENCE_B;
    return Math.min(this.fixed / (1 - REFERENCE_B), perWord) / this.#mostWeight;
  }

  /** The most that `saturate` gives a posting whose scaled cost is at least `cost`. */
  bound(cost: number): number {
    return (this.floor + this.gain / (1 + cost)) * SLACK;
  }
}
