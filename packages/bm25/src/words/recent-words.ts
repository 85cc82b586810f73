/** A slot holds this many bytes of a word, in three numbers, and then its value. */
const LONGEST = 12;

/** By how many bytes of a word remain: the mask that keeps just those of a four-byte read. */
const MASKS = Int32Array.from({ length: LONGEST + 9 }, (_, i) =>
  i <= 8 ? 0 : i >= 12 ? -1 : (1 << (8 * (i - 8))) - 1,
);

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

  /** What `lookUp` gives for a word. */
  get(bytes: Uint8Array, from: number, to: number): number {
    if (to - from > LONGEST || from + LONGEST > bytes.length) return this.#lookUp(bytes, from, to);
    if (bytes !== this.#bytes) [this.#bytes, this.#view] = [bytes, new DataView(bytes.buffer, bytes.byteOffset)];
    const first = this.#view.getInt32(from, true) & MASKS[to - from + 8]!;
    const second = this.#view.getInt32(from + 4, true) & MASKS[to - from + 4]!;
    const third = this.#view.getInt32(from + 8, true) & MASKS[to - from]!;
    const hash = Math.imul(first ^ Math.imul(second ^ Math.imul(third, 0xc2b2ae3d), 0x85ebca77), 0x9e3779b1);
    const slot = (hash >>> this.#shift) * 4;
    const slots = this.#slots;
    if (slots[slot] !== first || slots[slot + 1] !== second || slots[slot + 2] !== third) {
      slots[slot] = first;
      slots[slot + 1] = second;
      slots[slot + 2] = third;
      slots[slot + 3] = this.#lookUp(bytes, from, to);
    }
    return slots[slot + 3]!;
  }
}
