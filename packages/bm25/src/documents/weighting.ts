import { grown } from '@hybrid/core';
import type { Documents } from './documents.ts';
import type { Shapes } from './shapes.ts';

/**
 * Term frequencies and document lengths under one set of field weights. This is BM25F as Robertson, Zaragoza and
 * Taylor first gave it (CIKM 2004): a field of weight 2 counts as if it were written twice.
 */
export class Weighting {
  readonly weights: readonly number[];
  /** By shape. */
  frequencies: Float64Array = new Float64Array(1);
  /** By document. */
  lengths: Float32Array = new Float32Array();
  #shapes = 0;
  #docs = 0;

  constructor(weights: readonly number[]) {
    this.weights = weights;
  }

  /** Takes in the shapes and documents that have been added since the last call. */
  update(documents: Documents, shapes: Shapes): this {
    const { weights } = this;
    if (this.#shapes < shapes.count) {
      this.frequencies = grown(this.frequencies, shapes.count);
      shapes.weigh(weights, this.frequencies, this.#shapes);
      this.#shapes = shapes.count;
    }
    this.lengths = grown(this.lengths, documents.tokens.count);
    for (; this.#docs < documents.tokens.count; this.#docs++) {
      this.lengths[this.#docs] = this.sum(documents.lengths, this.#docs * weights.length);
    }
    return this;
  }

  /** Has the next `update` work out every length again. */
  forgetDocuments(): void {
    this.#docs = 0;
  }

  /** The weighted sum of one number for each field. */
  sum(byField: ArrayLike<number>, start = 0): number {
    let sum = 0;
    for (let field = 0; field < this.weights.length; field++) sum += this.weights[field]! * byField[start + field]!;
    return sum;
  }
}
