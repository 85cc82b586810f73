import { HybridError } from '../errors.ts';
import { Pacer } from '../structures/pacer.ts';
import type { ByteWriter } from './byte-writer.ts';
import { checksumOf, type Format } from './frame.ts';

/** A search touches a few dozen blocks. Smaller ones cost more in calls than they save in bytes. */
const BLOCK_BYTES = 2 ** 16;

/** Makes sure that the items of an array from `from` up to `to` have been read. */
export type Need = (from: number, to: number) => void;

/** A block is missing or has changed, so the bytes can never be whole. */
export class BlockLost extends HybridError {
  constructor() {
    super('DAMAGED', 'A block of the saved index is missing or has changed.', 'Build the index again.');
  }
}

/** What must be known of a frame to read it in blocks. */
export interface BlockTable {
  length: number;
  checksums: number[];
}

/** Hands a writer's frame to `keep` block by block, without holding the event loop. */
export async function writeBlocks(
  writer: ByteWriter,
  format: Format,
  keep: (number: number, block: Uint8Array) => void,
): Promise<BlockTable> {
  const table: BlockTable = { length: 0, checksums: [] };
  const pacer = new Pacer();
  for (const block of writer.blocks(format, BLOCK_BYTES)) {
    keep(table.checksums.length, block);
    table.length += block.length;
    table.checksums.push(checksumOf(block));
    if (pacer.due) await pacer.rest();
  }
  return table;
}

/** A frame whose blocks are read when they are first needed. Until then they are zeros, which take no memory. */
export class PagedBytes {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** Set once a `BlockLost` has been thrown. */
  lost = false;
  readonly #checksums: readonly number[];
  readonly #present: Uint8Array;
  #read: ((block: number) => Uint8Array | undefined) | undefined;
  #absent: number;

  /** `read` hands over its buffer, if the block is the whole of one. */
  constructor({ length, checksums }: BlockTable, read: (block: number) => Uint8Array | undefined) {
    this.bytes = new Uint8Array(length);
    this.#checksums = checksums;
    this.#present = new Uint8Array(checksums.length);
    this.#absent = checksums.length;
    this.#read = read;
  }

  get isWhole(): boolean {
    return this.#absent === 0;
  }

  need(from: number, to: number): void {
    if (this.isWhole) return;
    for (let block = Math.floor(from / BLOCK_BYTES); block * BLOCK_BYTES < to; block++) {
      if (this.#present[block] === 0) this.#fetch(block);
    }
  }

  /** Reads one more block, and says whether there was one. */
  step(): boolean {
    if (this.isWhole) return false;
    this.#fetch(this.#present.indexOf(0));
    return true;
  }

  /** Reads the rest without holding the event loop. It ends early if a block is `lost`. */
  async readWhole(): Promise<void> {
    const pacer = new Pacer();
    try {
      while (this.step()) if (pacer.due) await pacer.rest();
    } catch (error) {
      if (!(error instanceof BlockLost)) throw error;
    }
  }

  #fetch(block: number): void {
    const place = this.bytes.subarray(block * BLOCK_BYTES, (block + 1) * BLOCK_BYTES);
    const read = this.#read!(block);
    if (read?.length === place.length) place.set(read);
    if (!read || checksumOf(place) !== this.#checksums[block]) {
      this.lost = true;
      throw new BlockLost();
    }
    // Freed at once, its memory serves the next block, which saves a third of the time.
    if (read.length === read.buffer.byteLength) (read.buffer as ArrayBuffer).transfer(0);
    this.#present[block] = 1;
    if (--this.#absent === 0) this.#read = undefined;
  }
}
