import type { TokenBuffer } from '@hybrid/text';

/** A slot holds this many bytes of a word, in three numbers, and then its value. */
const LONGEST = 12;

/** By how many bytes of a word remain: the mask that keeps just those of a four-byte read. */
const MASKS = Int32Array.from({ length: LONGEST + 9 }, (_, i) =>
  i <= 8 ? 0 : i >= 12 ? -1 : (1 << (8 * (i - 8))) - 1,
);

/** How many words are looked up together. */
export const BATCH = 64;

/** For each word of a batch: its three numbers and its slot, or -1 for a word that fits none. */
const keys = new Int32Array(4 * BATCH);

type LookUp = (bytes: Uint8Array, from: number, to: number) => number;

/**
 * Remembers a number for each of the short words that were met last, which is nearly every word of a text. A look-up
 * reads one cache line and has no loop, where the word table reads four arrays and loops twice.
 */
export class RecentWords {
  readonly #slots: Int32Array;
  readonly #shift: number;
  readonly #lookUp: LookUp;
  #bytes: Uint8Array | undefined;
  #view: DataView = new DataView(new ArrayBuffer(0));

  /** `size` is a power of two. */
  constructor(size: number, lookUp: LookUp) {
    this.#slots = new Int32Array(4 * size);
    this.#shift = Math.clz32(size) + 1;
    this.#lookUp = lookUp;
  }

  /** Puts in `values` what `lookUp` gives for `count` tokens from `first` on. */
  get(tokens: TokenBuffer, first: number, count: number, values: Int32Array): void {
    this.#locate(tokens, first, count);
    const slots = this.#slots;
    // No branch waits on these reads, so the processor fetches their cache lines side by side.
    for (let i = 0; i < count; i++) values[i] = slots[keys[4 * i + 3]! & (slots.length - 1)]!;
    for (let i = 0, key = 0; i < count; i++, key += 4) {
      const slot = keys[key + 3]!;
      if (
        slot >= 0 &&
        slots[slot] === keys[key] &&
        slots[slot + 1] === keys[key + 1] &&
        slots[slot + 2] === keys[key + 2]
      ) {
        values[i] = slots[slot + 3]!;
        continue;
      }
      values[i] = this.#lookUp(tokens.bytes, tokens.from(first + i), tokens.to(first + i));
      if (slot < 0) continue;
      for (let part = 0; part < 3; part++) slots[slot + part] = keys[key + part]!;
      slots[slot + 3] = values[i]!;
    }
  }

  #locate(tokens: TokenBuffer, firstToken: number, count: number): void {
    const { bytes } = tokens;
    if (bytes !== this.#bytes) [this.#bytes, this.#view] = [bytes, new DataView(bytes.buffer, bytes.byteOffset)];
    const view = this.#view;
    for (let i = 0; i < count; i++) {
      const from = tokens.from(firstToken + i);
      const length = tokens.to(firstToken + i) - from;
      keys[4 * i + 3] = -1;
      if (length > LONGEST || from + LONGEST > bytes.length) continue;
      const first = view.getInt32(from, true) & MASKS[length + 8]!;
      const second = view.getInt32(from + 4, true) & MASKS[length + 4]!;
      const third = view.getInt32(from + 8, true) & MASKS[length]!;
      const hash = Math.imul(first ^ Math.imul(second ^ Math.imul(third, 0xc2b2ae3d), 0x85ebca77), 0x9e3779b1);
      keys[4 * i] = first;
      keys[4 * i + 1] = second;
      keys[4 * i + 2] = third;
      keys[4 * i + 3] = (hash >>> this.#shift) * 4;
    }
  }
}
