import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { isRecord, messageOf, quote } from '@hybrid/core';
import { damagedFile } from './model-files.ts';

export interface Matrix {
  shape: number[];
  values: Float32Array;
}

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [start: number, end: number];
}

/** The format's own limit. */
const LONGEST_HEADER = 100e6;
const LENGTH_BYTES = 8;

const BYTES_PER_VALUE = new Map([
  ['F32', 4],
  ['F16', 2],
  ['BF16', 2],
]);

/**
 * An open `.safetensors` file: the header's length as a little-endian uint64, a JSON header that gives each tensor's
 * type, shape and place, then the tensors in row-major order. Only what is asked for is read.
 */
export class Safetensors {
  readonly path: string;
  readonly #descriptor: number;
  readonly #entries: Map<string, unknown>;
  readonly #dataStart: number;
  readonly #dataBytes: number;

  constructor(path: string) {
    this.path = path;
    this.#descriptor = openSync(path, 'r');
    try {
      const { size } = fstatSync(this.#descriptor);
      const length = Number(this.#fill(Buffer.alloc(LENGTH_BYTES), 0).readBigUInt64LE());
      if (length > Math.min(size, LONGEST_HEADER)) throw new Error('it is not in the safetensors format');
      this.#entries = new Map(Object.entries(JSON.parse(this.#fill(Buffer.alloc(length), LENGTH_BYTES).toString())));
      this.#dataStart = LENGTH_BYTES + length;
      this.#dataBytes = size - this.#dataStart;
    } catch (error) {
      this.close();
      throw damagedFile(path, messageOf(error));
    }
  }

  names(): string[] {
    return [...this.#entries.keys()];
  }

  shape(name: string): number[] {
    return this.#entry(name).shape;
  }

  read(name: string): Matrix {
    const { dtype, shape, data_offsets } = this.#entry(name);
    const bytes = new Uint8Array(data_offsets[1] - data_offsets[0]);
    return { shape, values: toFloats(dtype, this.#fill(bytes, this.#dataStart + data_offsets[0])) };
  }

  /** Some rows of a table, end to end. */
  readRows(name: string, rows: number[]): Float32Array {
    const { dtype, shape, data_offsets } = this.#entry(name);
    const [height = 0, width = 0] = shape;
    const rowBytes = width * BYTES_PER_VALUE.get(dtype)!;
    const bytes = new Uint8Array(rows.length * rowBytes);
    rows.forEach((row, i) => {
      if (!(row >= 0 && row < height)) throw damagedFile(this.path, `${name} has no row ${row}`);
      this.#fill(bytes.subarray(i * rowBytes, (i + 1) * rowBytes), this.#dataStart + data_offsets[0] + row * rowBytes);
    });
    return toFloats(dtype, bytes);
  }

  close(): void {
    closeSync(this.#descriptor);
  }

  #entry(name: string): Entry {
    const entry = this.#entries.get(name);
    if (!isRecord(entry)) throw damagedFile(this.path, `it has no tensor ${quote(name)}`);
    const { dtype, shape, data_offsets } = entry;
    const width = BYTES_PER_VALUE.get(dtype as string);
    if (!width) throw damagedFile(this.path, `${name} is of type ${quote(dtype)}, and not F32, F16 or BF16`);
    if (areCounts(shape) && areCounts(data_offsets)) {
      const [start = NaN, end = NaN] = data_offsets;
      const bytes = shape.reduce((product, length) => product * length, width);
      if (end - start === bytes && end <= this.#dataBytes)
        return { dtype: `${dtype}`, shape, data_offsets: [start, end] };
    }
    throw damagedFile(this.path, `${name} is cut short or misplaced`);
  }

  #fill<T extends Uint8Array>(bytes: T, position: number): T {
    if (readSync(this.#descriptor, bytes, 0, bytes.length, position) === bytes.length) return bytes;
    throw new Error('it is cut short');
  }
}

function areCounts(list: unknown): list is number[] {
  return Array.isArray(list) && list.every((value) => Number.isSafeInteger(value) && value >= 0);
}

function toFloats(dtype: string, { buffer }: Uint8Array): Float32Array {
  if (dtype === 'F32') return new Float32Array(buffer);
  if (dtype === 'F16') return new Float32Array(new Float16Array(buffer));
  // BF16 is the upper half of a float.
  const wide = new Uint32Array(new Uint16Array(buffer));
  for (let i = 0; i < wide.length; i++) wide[i]! <<= 16;
  return new Float32Array(wide.buffer);
}
