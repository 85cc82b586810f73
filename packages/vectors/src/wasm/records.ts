import type { ByteReader, ByteWriter } from '@hybrid/core';
import { SHARD_BYTES } from '../tuning.ts';
import type { Machine } from './machine.ts';
import { Shard } from './shard.ts';
import { BATCH, LIST, RECORDS } from './workspace.ts';

/** Records from `start` up to `end`. */
export interface Range {
  start: number;
  end: number;
}

/** Handles `count` records, from place `start` in a list or range. Their numbers are at `LIST`, counted from `base`. */
type Visitor = (machine: Machine, base: number, start: number, count: number) => void;

const ASCENDING = Int32Array.from({ length: BATCH }, (_, i) => i);

/** Numbered records of one size, spread over as many memories as they need. */
export class Records {
  readonly recordBytes: number;
  readonly #perShard: number;
  readonly #shards: Shard[] = [];

  /** Each `together` records, counted from the first, lie in one memory. */
  constructor(recordBytes: number, together = 1) {
    this.recordBytes = recordBytes;
    this.#perShard = Math.floor(SHARD_BYTES / recordBytes / together) * together;
  }

  /** A view of records that lie together, which lasts until the next write. */
  read(record: number, count = 1): Uint8Array {
    const offset = this.#offsetOf(record);
    return this.#shardOf(record).content.subarray(offset, offset + count * this.recordBytes);
  }

  write(record: number, bytes: Uint8Array): void {
    this.#shardOf(record).write(this.#offsetOf(record), bytes);
  }

  visitRange(range: Range, visit: Visitor): void {
    for (let record = range.start, count = 0; record < range.end; record += count) {
      count = Math.min(BATCH, range.end - record, this.#perShard - (record % this.#perShard));
      const machine = this.#shardOf(record).open();
      machine.ints.set(ASCENDING, LIST / 4);
      visit(machine, RECORDS + this.#offsetOf(record), record - range.start, count);
    }
  }

  visitList(records: Int32Array, visit: Visitor): void {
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
      visit(machine, RECORDS, start, count);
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
      writer.array(this.read(first, Math.min(this.#perShard, count - first)));
    }
  }

  load(reader: ByteReader, count: number): void {
    for (let first = 0; first < count; first += this.#perShard) {
      const bytes = reader.array(Uint8Array);
      reader.check(() => bytes.length === Math.min(this.#perShard, count - first) * this.recordBytes);
      this.write(first, bytes);
    }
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
