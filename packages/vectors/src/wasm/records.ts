import type { ByteReader, ByteWriter } from '@hybrid/core';
import { SHARD_BYTES } from '../tuning.ts';
import type { Machine } from './machine.ts';
import { Shard } from './shard.ts';
import { BATCH, LIST } from './workspace.ts';

/** Numbered records of one size, spread over as many memories as they need. */
export class Records {
  readonly recordBytes: number;
  readonly #perShard: number;
  readonly #shards: Shard[] = [];

  constructor(recordBytes: number) {
    this.recordBytes = recordBytes;
    this.#perShard = Math.floor(SHARD_BYTES / recordBytes);
  }

  /** A view that lasts until the next write. */
  read(record: number): Uint8Array {
    const offset = this.#offsetOf(record);
    return this.#shardOf(record).content.subarray(offset, offset + this.recordBytes);
  }

  write(record: number, bytes: Uint8Array): void {
    this.#shardOf(record).write(this.#offsetOf(record), bytes);
  }

  /** Visits `records` in runs that share a machine, which has each run's numbers, counted from its own first, at `LIST`. */
  inBatches(records: Int32Array, visit: (machine: Machine, start: number, count: number) => void): void {
    const perShard = this.#perShard;
    for (let start = 0, count = 0; start < records.length; start += count) {
      const first = records[start]! - (records[start]! % perShard);
      const machine = this.#shardOf(first).open();
      const { ints } = machine;
      const most = Math.min(BATCH, records.length - start);
      for (count = 0; count < most; count++) {
        const local = records[start + count]! - first;
        if (local < 0 || local >= perShard) break;
        ints[LIST / 4 + count] = local;
      }
      visit(machine, start, count);
    }
  }

  /** Gives back the memory past the first `count` records. A memory cannot shrink, so a mostly empty one is replaced. */
  truncate(count: number): void {
    const kept = Math.ceil(count / this.#perShard);
    this.#shards.splice(kept);
    const last = this.#shards[kept - 1];
    const used = this.#offsetOf(count - 1) + this.recordBytes;
    if (!last || used * 3 > last.content.length) return;
    const smaller = new Shard();
    smaller.write(0, last.content.subarray(0, used));
    this.#shards[kept - 1] = smaller;
  }

  /** Writes the first `count` records, all of which must have been written. */
  save(writer: ByteWriter, count: number): void {
    for (let first = 0; first < count; first += this.#perShard) {
      const length = Math.min(this.#perShard, count - first) * this.recordBytes;
      writer.array(this.#shardOf(first).content.subarray(0, length));
    }
  }

  load(reader: ByteReader, count: number): void {
    for (let first = 0; first < count; first += this.#perShard) this.write(first, reader.array(Uint8Array));
  }

  #shardOf(record: number): Shard {
    const shard = Math.floor(record / this.#perShard);
    this.#shards[shard] ??= new Shard();
    return this.#shards[shard];
  }

  #offsetOf(record: number): number {
    return (record % this.#perShard) * this.recordBytes;
  }
}
