import { Bitset, grown, TopK } from '@hybrid/core';
import { CUT_SAMPLE, SHARD_BYTES } from '../tuning.ts';
import { Machine, sharedMachine } from '../wasm/machine.ts';
import type { Records } from '../wasm/records.ts';
import { LIST, QUERY, RECORDS, RESULTS, SPARE } from '../wasm/workspace.ts';
import type { SignQuery } from './sign-query.ts';

/** assembly/sign-block.ts describes words, blocks and peaks. */
export const WORD_ROWS = 128;
const BLOCK_WORDS = 64;
const WORD_PEAKS = 4;

const LARGEST_FLOAT = 3.4e38;
const ANY_ORDER = { compare: (): number => 0 };

/** The sign of each dimension of each code, for the first pass of an approximate search. It is a cache of the codes. */
export class SignColumns {
  readonly #codes: Records;
  readonly #blockBytes: number;
  readonly #blocksPerMachine: number;
  /** A machine starts with room for one word's codes. Its blocks follow. */
  readonly #firstBlock: number;
  readonly #machines: Machine[] = [];
  readonly #staleWords = new Bitset();
  #collected = new Int32Array(0);
  #fresh = true;
  #words = 0;

  constructor(codes: Records, width: number) {
    this.#codes = codes;
    this.#blockBytes = sharedMachine().kernels.blockBytes(width);
    this.#blocksPerMachine = Math.floor(SHARD_BYTES / this.#blockBytes);
    this.#firstBlock = RECORDS + WORD_ROWS * codes.recordBytes;
  }

  get fresh(): boolean {
    return this.#fresh;
  }

  /** Notes that a row's code has changed. */
  touch(row: number): void {
    const word = Math.floor(row / WORD_ROWS);
    this.#staleWords.add(word);
    this.#words = Math.max(this.#words, word + 1);
    this.#fresh = false;
  }

  /** Catches up with the codes, by at most `most` words. */
  refresh(most: number = Infinity): void {
    if (this.#fresh) return;
    const stale = this.#staleWords.toArray();
    for (const word of stale.subarray(0, most)) {
      const block = Math.floor(word / BLOCK_WORDS);
      const { bytes, kernels } = this.#machineWithRoomFor(block);
      bytes.set(this.#codes.read(word * WORD_ROWS, WORD_ROWS), RECORDS);
      kernels.sliceSigns(RECORDS, this.#codes.recordBytes, this.#addressOf(block), word % BLOCK_WORDS, SPARE);
      this.#staleWords.delete(word);
    }
    this.#fresh = stale.length <= most;
  }

  /** Estimates every row's key. `cut` and `collect` read those estimates until the next call. */
  estimate({ picks, heavyPanels, lightPanels, droppedBits, knee, scale, offset, biasWeight }: SignQuery): void {
    this.refresh();
    for (const { ints } of this.#machines) ints.set(picks, QUERY / 4);
    this.#eachBlock(({ kernels }, address, words) => {
      kernels.tallySigns(address, words, QUERY, heavyPanels, lightPanels, RESULTS, SPARE);
      kernels.estimateRows(address, words, RESULTS + droppedBits * 16, knee, scale, offset, biasWeight);
    });
  }

  /** A value that roughly `count` estimates exceed, or -Infinity if that is more than the peaks can tell. */
  cut(count: number): number {
    if (count >= this.#words * WORD_PEAKS) return -Infinity;
    const stride = Math.ceil(count / CUT_SAMPLE);
    const top = new TopK(Math.ceil(count / stride) + 1, ANY_ORDER);
    let peak = 0;
    this.#eachBlock(({ kernels, floats }, address, words) => {
      const first = (address + kernels.peaksOffset()) / 4;
      for (; peak < words * WORD_PEAKS; peak += stride) {
        if (floats[first + peak]! > top.threshold) top.offer(0, floats[first + peak]!);
      }
      peak -= words * WORD_PEAKS;
    });
    // Rows that cannot be bounded have infinite estimates, and the first band must take them all.
    return Math.min(top.threshold, LARGEST_FLOAT);
  }

  /** Those of the first `length` rows whose estimates are above `low` and at most `high`. It lasts until the next call. */
  collect(length: number, low: number, high: number): Int32Array {
    let total = 0;
    this.#eachBlock(({ kernels, ints }, address, words, firstRow) => {
      const rows = Math.min(words * WORD_ROWS, length - firstRow);
      const count = kernels.collectRows(address, rows, low, high, firstRow, LIST);
      const collected = grown(this.#collected, total + count);
      for (let i = 0; i < count; i++) collected[total++] = ints[LIST / 4 + i]!;
      this.#collected = collected;
    });
    return this.#collected.subarray(0, total);
  }

  #eachBlock(visit: (machine: Machine, address: number, words: number, firstRow: number) => void): void {
    for (let block = 0, word = 0; word < this.#words; block++, word += BLOCK_WORDS) {
      const machine = this.#machines[Math.floor(block / this.#blocksPerMachine)]!;
      visit(machine, this.#addressOf(block), Math.min(BLOCK_WORDS, this.#words - word), word * WORD_ROWS);
    }
  }

  #addressOf(block: number): number {
    return this.#firstBlock + (block % this.#blocksPerMachine) * this.#blockBytes;
  }

  #machineWithRoomFor(block: number): Machine {
    const index = Math.floor(block / this.#blocksPerMachine);
    const needed = this.#addressOf(block) + this.#blockBytes;
    this.#machines[index] ??= new Machine(0);
    const machine = this.#machines[index];
    if (machine.bytes.length < needed) machine.reserve(Math.ceil(needed * 1.5));
    return machine;
  }
}
