import { type ByteReader, type ByteWriter, grown } from '@hybrid/core';

/** A term counts this many times at most in one field. Its score has long stopped rising, and shapes stay few. */
const MOST_IN_A_FIELD = 2 ** 16 - 1;

/**
 * A shape says how often a term is in each field of a document, as one small number. A posting holds its shape, so a
 * search can weigh the fields as it likes at the cost of one look-up.
 *
 * Shape 0 is no occurrence. Every other is an earlier shape, its parent, plus one occurrence in one field.
 */
export class Shapes {
  count = 1;
  /** Three numbers for each shape: its parent, its field, and how often the term is in that field. */
  #rows: Int32Array = new Int32Array(48);
  /** By shape and field: the shape with one more occurrence there, or 0 if it has not been needed. */
  #steps: Int32Array;
  readonly #fields: number;

  constructor(fields: number) {
    this.#fields = fields;
    this.#steps = new Int32Array(fields);
  }

  /** The shape with one more occurrence in `field`. Fields must come in order, so that equal counts are one shape. */
  step(shape: number, field: number): number {
    return this.#steps[shape * this.#fields + field] || this.#add(shape, field);
  }

  /** Fills in each shape's weighted number of occurrences, from shape `from` on. */
  weigh(weights: readonly number[], frequencies: Float64Array, from: number): void {
    for (let shape = Math.max(from, 1); shape < this.count; shape++) {
      frequencies[shape] = frequencies[this.#rows[shape * 3]!]! + weights[this.#rows[shape * 3 + 1]!]!;
    }
  }

  save(writer: ByteWriter): void {
    writer.array(this.#rows.subarray(0, this.count * 3));
  }

  load(reader: ByteReader): void {
    const rows = reader.array(Int32Array);
    for (let row = 3; row < rows.length; row += 3) {
      const [parent, field] = [rows[row]!, rows[row + 1]!];
      reader.check(() => parent >= 0 && parent < this.count && field >= 0 && field < this.#fields);
      this.#add(parent, field);
    }
  }

  #add(parent: number, field: number): number {
    const before = this.#rows[parent * 3 + 1] === field ? this.#rows[parent * 3 + 2]! : 0;
    if (before === MOST_IN_A_FIELD) return parent;
    const shape = this.count++;
    this.#rows = grown(this.#rows, this.count * 3);
    this.#rows.set([parent, field, before + 1], shape * 3);
    this.#steps = grown(this.#steps, this.count * this.#fields);
    this.#steps[parent * this.#fields + field] = shape;
    return shape;
  }
}
