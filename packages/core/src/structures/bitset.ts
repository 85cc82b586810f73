import { grown } from './typed-arrays.ts';

/** A set of document numbers that grows as needed. Numbers past its words are absent. */
export class Bitset {
  /** Bit `n & 31` of word `n >>> 5` stands for `n`. Hot loops may read it, and `add` may replace it. */
  words: Int32Array;

  constructor(capacity = 0) {
    this.words = new Int32Array((capacity + 31) >>> 5);
  }

  static from(numbers: Iterable<number>): Bitset {
    const set = new Bitset();
    for (const number of numbers) set.add(number);
    return set;
  }

  has(number: number): boolean {
    const word = number >>> 5;
    return word < this.words.length && (this.words[word]! & (1 << number)) !== 0;
  }

  add(number: number): void {
    const word = number >>> 5;
    if (word >= this.words.length) this.words = grown(this.words, word + 1);
    this.words[word]! |= 1 << number;
  }

  delete(number: number): void {
    if (this.has(number)) this.words[number >>> 5]! ^= 1 << number;
  }

  count(): number {
    const { words } = this;
    let count = 0;
    for (let i = 0; i < words.length; i++) {
      let bits = words[i]!;
      bits -= (bits >>> 1) & 0x55555555;
      bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
      count += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
    }
    return count;
  }

  /** One more than the highest member, or 0. */
  end(): number {
    const last = this.words.findLastIndex((bits) => bits !== 0);
    return last < 0 ? 0 : last * 32 + 32 - Math.clz32(this.words[last]!);
  }

  clone(): Bitset {
    const copy = new Bitset();
    copy.words = this.words.slice();
    return copy;
  }

  /** Keeps only what `other` holds too. Like `or` and `andNot`, it changes this set and returns it. */
  and(other: Bitset): this {
    const shared = Math.min(this.words.length, other.words.length);
    for (let i = 0; i < shared; i++) this.words[i]! &= other.words[i]!;
    this.words.fill(0, shared);
    return this;
  }

  or(other: Bitset): this {
    this.words = grown(this.words, other.words.length);
    for (let i = 0; i < other.words.length; i++) this.words[i]! |= other.words[i]!;
    return this;
  }

  andNot(other: Bitset): this {
    const shared = Math.min(this.words.length, other.words.length);
    for (let i = 0; i < shared; i++) this.words[i]! &= ~other.words[i]!;
    return this;
  }

  /** The members, ascending. */
  toArray(): Int32Array {
    const { words } = this;
    const members = new Int32Array(this.count());
    for (let i = 0, next = 0; next < members.length; i++) {
      for (let bits = words[i]!; bits !== 0; bits &= bits - 1) members[next++] = i * 32 + 31 - Math.clz32(bits & -bits);
    }
    return members;
  }
}
