import { type ByteReader, type ByteWriter, grown } from '@hybrid/core';
import { decodeToken, TokenBuffer } from '@hybrid/text';

const FIRST_SLOTS = 64;
const FNV_PRIME = 0x01000193;

const spelt = new TokenBuffer();

/** Numbers distinct words, from 0 in the order met. They are kept as UTF-8 in one array, with no string for each. */
export class WordTable {
  count = 0;
  /** Word `n` is the bytes from `starts[n]` up to `starts[n + 1]`. */
  bytes: Uint8Array = new Uint8Array(256);
  starts: Int32Array = new Int32Array(FIRST_SLOTS);
  /** Open addressing, at most half full. A slot holds a word's number plus 1, under the high bits of its hash. */
  #slots: Int32Array = new Int32Array(FIRST_SLOTS);
  /** Random, so that no fixed list of words collides in every index. */
  #seed = (Math.random() * 2 ** 32) | 0;

  /** The number of the word that is spelt by some bytes, or -1. */
  find(source: Uint8Array, from: number, to: number): number {
    return this.#wordIn(this.#slotOf(this.#hash(source, from, to), source, from, to));
  }

  /** As `find`, and adds the word if it is new. */
  add(source: Uint8Array, from: number, to: number): number {
    const hash = this.#hash(source, from, to);
    const slot = this.#slotOf(hash, source, from, to);
    if (this.#slots[slot] !== 0) return this.#wordIn(slot);
    const word = this.#append(source, from, to);
    this.#fill(slot, hash, word);
    if (this.count * 2 > this.#slots.length) this.#rehash();
    return word;
  }

  findText(text: string): number {
    spelt.clear();
    spelt.write(text);
    return this.find(spelt.bytes, 0, spelt.used);
  }

  addText(text: string): number {
    spelt.clear();
    spelt.write(text);
    return this.add(spelt.bytes, 0, spelt.used);
  }

  text(word: number): string {
    return decodeToken(this.bytes, this.starts[word]!, this.starts[word + 1]!);
  }

  byteLength(word: number): number {
    return this.starts[word + 1]! - this.starts[word]!;
  }

  startsWith(word: number, prefix: Uint8Array): boolean {
    return this.byteLength(word) >= prefix.length && this.#spells(word, prefix, 0, prefix.length);
  }

  trim(): void {
    this.starts = this.starts.slice(0, this.count + 1);
    this.bytes = this.bytes.slice(0, this.starts[this.count]);
  }

  /** Without its slots the table is a third smaller, and takes longer to load. */
  save(writer: ByteWriter, withSlots: boolean): void {
    writer.array(this.starts.subarray(0, this.count + 1));
    writer.array(this.bytes.subarray(0, this.starts[this.count]));
    writer.array(withSlots ? this.#slots : new Int32Array());
    writer.json(withSlots ? this.#seed : 0);
  }

  load(reader: ByteReader): void {
    this.starts = reader.array(Int32Array);
    this.count = this.starts.length - 1;
    this.bytes = reader.array(Uint8Array);
    const [slots, seed] = [reader.array(Int32Array), reader.json<number>()];
    if (slots.length > 0) [this.#slots, this.#seed] = [slots, seed];
    else this.#rehash();
  }

  #hash(source: Uint8Array, from: number, to: number): number {
    let hash = this.#seed;
    for (let i = from; i < to; i++) hash = Math.imul(hash ^ source[i]!, FNV_PRIME);
    return hash ^ (hash >>> 15);
  }

  /** The slot that holds the word, or the empty one where it belongs. The hash's bits spare reading most other words. */
  #slotOf(hash: number, source: Uint8Array, from: number, to: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const held = slots[slot]!;
      if (held === 0) return slot;
      if (((held ^ hash) & ~mask) !== 0) continue;
      const word = (held & mask) - 1;
      if (this.byteLength(word) === to - from && this.#spells(word, source, from, to)) return slot;
    }
  }

  #wordIn(slot: number): number {
    return (this.#slots[slot]! & (this.#slots.length - 1)) - 1;
  }

  #fill(slot: number, hash: number, word: number): void {
    this.#slots[slot] = (hash & -this.#slots.length) | (word + 1);
  }

  #spells(word: number, source: Uint8Array, from: number, to: number): boolean {
    const { bytes } = this;
    for (let i = from, at = this.starts[word]!; i < to; i++, at++) if (bytes[at] !== source[i]) return false;
    return true;
  }

  #append(source: Uint8Array, from: number, to: number): number {
    const word = this.count++;
    let end = this.starts[word]!;
    if (end + to - from > this.bytes.length) this.bytes = grown(this.bytes, end + to - from);
    for (let i = from; i < to; i++) this.bytes[end++] = source[i]!;
    if (word + 2 > this.starts.length) this.starts = grown(this.starts, word + 2);
    this.starts[word + 1] = end;
    return word;
  }

  #rehash(): void {
    this.#slots = new Int32Array(Math.max(FIRST_SLOTS, 2 ** (32 - Math.clz32(this.count * 2))));
    for (let word = 0; word < this.count; word++) {
      const from = this.starts[word]!;
      const to = this.starts[word + 1]!;
      const hash = this.#hash(this.bytes, from, to);
      this.#fill(this.#slotOf(hash, this.bytes, from, to), hash, word);
    }
  }
}
