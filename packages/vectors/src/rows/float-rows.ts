import type { ByteReader, ByteWriter } from '@hybrid/core';
import type { Space } from '../space.ts';
import { sharedMachine } from '../wasm/machine.ts';
import { Records } from '../wasm/records.ts';
import { LIST, QUERY, RESULTS, VECTOR } from '../wasm/workspace.ts';

/** Rows in memory, at full precision. */
export class FloatRows {
  readonly #space: Space;
  readonly #records: Records;

  constructor(space: Space) {
    this.#space = space;
    this.#records = new Records(space.rowBytes);
  }

  /** A view that lasts until the next write. */
  read(row: number): Float32Array {
    const { buffer, byteOffset } = this.#records.read(row);
    return new Float32Array(buffer, byteOffset, this.#space.width);
  }

  write(row: number, values: Float32Array): void {
    this.#records.write(row, new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
  }

  score(query: Float32Array, rows: Int32Array): Float64Array {
    const { rowBytes, metric } = this.#space;
    const scores = new Float64Array(rows.length);
    this.#records.visitList(rows, ({ kernels, floats, doubles }, base, start, count) => {
      floats.set(query, QUERY / 4);
      kernels.scoreFloats(QUERY, base, rowBytes, LIST, count, RESULTS, metric === 'euclidean');
      for (let i = 0; i < count; i++) scores[start + i] = doubles[RESULTS / 8 + i]!;
    });
    return scores;
  }

  truncate(length: number): void {
    this.#records.truncate(length);
  }

  save(writer: ByteWriter, length: number): void {
    this.#records.save(writer, length);
  }

  load(reader: ByteReader, length: number): void {
    this.#records.load(reader, length);
  }
}

/** The score of the row that `space` has just staged. It equals, bit for bit, what `FloatRows` would give. */
export function scoreStaged({ rowBytes, metric }: Space, query: Float32Array): number {
  const { kernels, floats, ints, doubles } = sharedMachine();
  floats.set(query, QUERY / 4);
  ints[LIST / 4] = 0;
  kernels.scoreFloats(QUERY, VECTOR, rowBytes, LIST, 1, RESULTS, metric === 'euclidean');
  return doubles[RESULTS / 8]!;
}
