import { Bitset, type ByteReader, type ByteWriter, checkVector, HybridError, type Vector } from '@hybrid/core';
import type { Space } from '../space.ts';
import { READS_BEFORE_WARMING } from '../tuning.ts';
import { FloatRows, scoreStaged } from './float-rows.ts';
import { DEAD, type RowMap } from './row-map.ts';

/** Fetches a vector that was given to `set`. Undefined leaves it out of the results. */
export type VectorReader = (doc: number, piece: number) => Vector | undefined;

/**
 * Rows at full precision, from which every score that a caller sees is worked out. With a reader, memory is a cache
 * that holds all rows or none: rows are wanted at random, so a part would save little time for the room it takes.
 */
export class FullRows {
  readonly #space: Space;
  readonly #map: RowMap;
  readonly #reader: VectorReader | undefined;
  readonly #mostRows: number;
  #floats: FloatRows;
  /** Undefined while every row is held. */
  #held: Bitset | undefined;
  #reads = 0;

  constructor(space: Space, map: RowMap, reader: VectorReader | undefined, residentBytes: number) {
    this.#space = space;
    this.#map = map;
    this.#reader = reader;
    this.#mostRows = reader ? residentBytes / space.rowBytes : Infinity;
    this.#floats = new FloatRows(space);
  }

  get complete(): boolean {
    return this.#held === undefined;
  }

  /** Whether `warm` has rows to read. */
  get cold(): boolean {
    return !this.complete && this.#fits;
  }

  get inDemand(): boolean {
    return this.#reads >= READS_BEFORE_WARMING;
  }

  get #fits(): boolean {
    return this.#map.length <= this.#mostRows;
  }

  write(row: number, values: Float32Array): void {
    if (!this.complete && !this.#fits) return;
    this.#floats.write(row, values);
    this.#held?.add(row);
  }

  /** Lets go of all rows if there are too many to hold. */
  trim(): void {
    if (!this.#fits && this.#held?.words.length !== 0) this.release();
  }

  release(): void {
    this.#floats = new FloatRows(this.#space);
    this.#held = new Bitset();
  }

  /** A view that lasts until the next call of any kind. Undefined for a dead row, or one that the reader lacks. */
  read(row: number): Float32Array | undefined {
    if (this.#map.owners[row] === DEAD) return undefined;
    return this.#holds(row) ? this.#floats.read(row) : this.#fetch(row);
  }

  /** NaN for a row that the reader lacks. */
  score(query: Float32Array, rows: Int32Array): Float64Array {
    if (this.complete) return this.#floats.score(query, rows);
    const scores = new Float64Array(rows.length);
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]!;
      if (this.#holds(row)) scores[i] = this.#floats.score(query, rows.subarray(i, i + 1))[0]!;
      else scores[i] = this.#fetch(row) ? scoreStaged(this.#space, query) : Number.NaN;
    }
    return scores;
  }

  move(from: number, to: number): void {
    if (this.#holds(from)) this.write(to, this.#floats.read(from));
    else this.#held!.delete(to);
    this.#held?.delete(from);
  }

  truncate(length: number): void {
    this.#floats.truncate(length);
    if (this.#held) this.#held = Bitset.from(this.#held.toArray().filter((row) => row < length));
  }

  /** Reads the rows that are not held, a step for each. */
  *warm(): Generator<void> {
    let missing = false;
    for (let row = 0; row < this.#map.length && this.cold; row++) {
      if (this.#map.owners[row] === DEAD) this.write(row, new Float32Array(this.#space.width));
      else if (!this.read(row)) missing = true;
      yield;
    }
    if (this.#fits && !missing) this.#held = undefined;
    this.#reads = 0;
  }

  /** All rows must be live. */
  save(writer: ByteWriter): void {
    const { length } = this.#map;
    const floats = this.complete ? this.#floats : new FloatRows(this.#space);
    for (let row = 0; row < length && !this.complete; row++) floats.write(row, this.read(row) ?? this.#refuse(row));
    floats.save(writer, length);
  }

  load(reader: ByteReader): void {
    this.#floats.load(reader, this.#map.length);
  }

  #refuse(row: number): never {
    const problem = `The reader has no vector for document ${this.#map.owners[row]}.`;
    throw new HybridError('NOT_FOUND', problem, 'Remove the document before saving.');
  }

  #holds(row: number): boolean {
    return this.#held?.has(row) ?? true;
  }

  #fetch(row: number): Float32Array | undefined {
    const vector = this.#reader!(this.#map.owners[row]!, this.#map.pieceOf(row));
    this.#reads++;
    if (vector === undefined) return undefined;
    checkVector("The reader's vector", vector, this.#space.dimensions);
    const values = this.#space.stage(vector);
    if (values) this.write(row, values);
    return values;
  }
}
