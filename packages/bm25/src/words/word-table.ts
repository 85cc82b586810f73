import { areStarts, type ByteReader, type ByteWriter, grown, type Need } from '@hybrid/core';
import { decodeToken, TokenBuffer } from '@hybrid/text';

const FIRST_SLOTS = 64;
const FNV_PRIME = 0x01000193;

const spelt = new TokenBuffer();

/** Whether a search of the slots must end, and at one of `count` words. */
function areSlots(slots: Int32Array, count: number): boolean {
  const mask = slots.length - 1;
  let filled = 0;
  for (const held of slots) if (held !== 0 && (++filled > count || ((held & mask) - 1) >>> 0 >= count)) return false;
  return (slots.length & mask) === 0 && slots.length >= Math.max(FIRST_SLOTS, count * 2);
}

/** Numbers distinct words, from 0 in the order met. They are kept as UTF-8 in one array, with no string for each. */
export class WordTable {
  count = 0;
  /** Word `n` is the bytes from `starts[n]` up to `starts[n + 1]`. */
  #bytes: Uint8Array = new Uint8Array(256);
  #starts: Int32Array = new Int32Array(FIRST_SLOTS);
  /** Open addressing, at most half full. A slot holds a word's number plus 1, under the high bits of its hash. */
  #slots: Int32Array = new Int32Array(FIRST_SLOTS);
  /** Random, so that no fixed list of words collides in every index. */
  #seed = (Math.random() * 2 ** 32) | 0;
  /** Set while a table that was loaded paged may lack something. It must be whole before a word is added. */
  #needs: { bytes: Need; starts: Need; slots: Need } | undefined;

  /** For reading every word. */
  whole(): { bytes: Uint8Array; starts: Int32Array; count: number } {
    this.#needs?.bytes(0, this.#bytes.length);
    this.#needs?.starts(0, this.#starts.length);
    this.#needs?.slots(0, this.#slots.length);
    this.#needs = undefined;
    return { bytes: this.#bytes, starts: this.#starts, count: this.count };
  }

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
    if (this.#needs) this.#need(word);
    return decodeToken(this.#bytes, this.#starts[word]!, this.#starts[word + 1]!);
  }

  byteLength(word: number): number {
    if (this.#needs) this.#need(word);
    return this.#starts[word + 1]! - this.#starts[word]!;
  }

  startsWith(word: number, prefix: Uint8Array): boolean {
    return this.byteLength(word) >= prefix.length && this.#spells(word, prefix, 0, prefix.length);
  }

  trim(): void {
    this.#starts = this.#starts.slice(0, this.count + 1);
    this.#bytes = this.#bytes.slice(0, this.#starts[this.count]);
  }

  /** Without its slots the table is a third smaller, and takes longer to load. */
  save(writer: ByteWriter, withSlots: boolean): void {
    writer.array(this.#starts.subarray(0, this.count + 1));
    writer.array(this.#bytes.subarray(0, this.#starts[this.count]));
    writer.array(withSlots ? this.#slots : new Int32Array());
    writer.json(withSlots ? this.#seed : 0);
  }

  load(reader: ByteReader): void {
    const [starts, needStarts] = reader.pagedArray(Int32Array);
    const [bytes, needBytes] = reader.pagedArray(Uint8Array);
    const [slots, needSlots] = reader.pagedArray(Int32Array);
    const seed = reader.json<number>(Number.isInteger);
    [this.#starts, this.#bytes, this.count] = [starts, bytes, starts.length - 1];
    reader.check(() => areStarts(starts, bytes.length) && (slots.length === 0 || areSlots(slots, this.count)));
    this.#needs = needSlots && { starts: needStarts!, bytes: needBytes!, slots: needSlots };
    if (slots.length > 0) [this.#slots, this.#seed] = [slots, seed];
    else this.#rehash();
  }

  #need(word: number): void {
    this.#needs!.starts(word, word + 2);
    this.#needs!.bytes(this.#starts[word]!, this.#starts[word + 1]!);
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
      this.#needs?.slots(slot, slot + 1);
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
    const bytes = this.#bytes;
    for (let i = from, at = this.#starts[word]!; i < to; i++, at++) if (bytes[at] !== source[i]) return false;
    return true;
  }

  #append(source: Uint8Array, from: number, to: number): number {
    const word = this.count++;
    let end = this.#starts[word]!;
    if (end + to - from > this.#bytes.length) this.#bytes = grown(this.#bytes, end + to - from);
    for (let i = from; i < to; i++) this.#bytes[end++] = source[i]!;
    if (word + 2 > this.#starts.length) this.#starts = grown(this.#starts, word + 2);
    this.#starts[word + 1] = end;
    return word;
  }

  #rehash(): void {
    this.#slots = new Int32Array(Math.max(FIRST_SLOTS, 2 ** (32 - Math.clz32(this.count * 2))));
    for (let word = 0; word < this.count; word++) {
      const from = this.#starts[word]!;
      const to = this.#starts[word + 1]!;
      const hash = this.#hash(this.#bytes, from, to);
      this.#fill(this.#slotOf(hash, this.#bytes, from, to), hash, word);
    }
  }
}
