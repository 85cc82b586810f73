import { allWithin, type ByteReader, type ByteWriter } from '@hybrid/core';
import type { Space } from '../space.ts';
import { FEWEST_APPROXIMATE_ROWS, FEWEST_SIGN_DIMENSIONS } from '../tuning.ts';
import type { Machine } from '../wasm/machine.ts';
import { type Range, Records } from '../wasm/records.ts';
import { LIST, QUERY, RESULTS } from '../wasm/workspace.ts';
import type { CodedQuery } from './coded-query.ts';
import { Coder, codedWidth } from './coder.ts';
import { SignColumns, WORD_ROWS } from './sign-columns.ts';

/** One pass over some codes. */
export interface Sieve {
  query: CodedQuery;
  /** The share of a code's error that is taken to lie along the query. With 1, a ceiling is certain. */
  caution: number;
  /** The least ceiling that passes. */
  floor: number;
  pass(row: number, ceiling: number): void;
}

/** A code for every row, in about an eighth of its room, from which a ceiling on its score can be worked out. */
export class Codes {
  readonly coder: Coder;
  readonly #records: Records;
  #length = 0;
  #signs: SignColumns | undefined;

  constructor(space: Space, centre: Float32Array) {
    this.coder = new Coder(space, centre);
    this.#records = new Records(this.coder.codeBytes, WORD_ROWS);
  }

  get length(): number {
    return this.#length;
  }

  /** Undefined while a scan of signs would not pay. */
  get signs(): SignColumns | undefined {
    const { width } = this.coder;
    if (!this.#signs && width >= FEWEST_SIGN_DIMENSIONS && this.#length >= FEWEST_APPROXIMATE_ROWS) {
      this.#signs = new SignColumns(this.#records, width);
      for (let row = 0; row < this.#length; row += WORD_ROWS) this.#signs.touch(row);
    }
    return this.#signs;
  }

  append(values: Float32Array | undefined): void {
    this.#write(this.#length, this.coder.encode(values));
    this.#length++;
  }

  move(from: number, to: number): void {
    this.#write(to, this.#records.read(from));
  }

  truncate(length: number): void {
    this.#records.truncate(length);
    this.#length = length;
    this.#signs = undefined;
  }

  sift(rows: Int32Array | Range, sieve: Sieve): void {
    const { weights, centre, scale, slack, biasWeight, length } = sieve.query;
    const weightWords = new Int32Array(weights.buffer);
    const { codeBytes } = this.coder;
    const errorWeight = length * sieve.caution;
    const listed = rows instanceof Int32Array;
    const visit = ({ kernels, ints, floats }: Machine, base: number, start: number, count: number): void => {
      ints.set(weightWords, QUERY / 4);
      const passed = kernels.siftCodes(
        QUERY,
        base,
        codeBytes,
        LIST,
        count,
        listed,
        RESULTS,
        centre,
        scale,
        errorWeight,
        slack,
        biasWeight,
        sieve.floor,
      );
      for (let at = RESULTS / 4; at < RESULTS / 4 + passed * 2; at += 2) {
        const place = start + ints[at]!;
        sieve.pass(listed ? rows[place]! : rows.start + place, floats[at + 1]!);
      }
    };
    if (listed) this.#records.visitList(rows, visit);
    else this.#records.visitRange(rows, visit);
  }

  save(writer: ByteWriter): void {
    writer.array(this.coder.centre);
    this.#records.save(writer, this.#length);
  }

  static load(reader: ByteReader, space: Space, length: number): Codes {
    const centre = reader.array(Float32Array);
    reader.check(() => centre.length === codedWidth(space) && allWithin(centre, -Number.MAX_VALUE, Infinity));
    const codes = new Codes(space, centre);
    codes.#records.load(reader, length);
    codes.#length = length;
    return codes;
  }

  #write(row: number, code: Uint8Array): void {
    this.#records.write(row, code);
    this.#signs?.touch(row);
  }
}
