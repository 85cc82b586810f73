import { grown } from '@hybrid/core';
import { Buckets, utf8 } from './buckets.ts';
import { editDistance } from './edit-distance.ts';
import type { WordTable } from './word-table.ts';

/** Whether a byte of UTF-8 is the last of its character. */
const endsCharacter = (bytes: Uint8Array, at: number, to: number): boolean =>
  at + 1 === to || (bytes[at + 1]! & 0xc0) !== 0x80;

function lengthOf(bytes: Uint8Array, from: number, to: number): number {
  let length = 0;
  for (let at = from; at < to; at++) if (endsCharacter(bytes, at, to)) length++;
  return length;
}

/** A bit for each character that a word has. One edit takes away at most one bit, and adds at most one. */
function lettersOf(bytes: Uint8Array, from: number, to: number): number {
  let letters = 0;
  for (let at = from; at < to; at++) if (endsCharacter(bytes, at, to)) letters |= 1 << bytes[at]!;
  return letters;
}

/** Whether at most `most` bits are set, for a `most` of 1 or 2. */
function fewBits(bits: number, most: number): boolean {
  const rest = bits & (bits - 1);
  return (most === 1 ? rest : rest & (rest - 1)) === 0;
}

/** Finds entries that are an edit or two from a word. Length and letters rule out all but a few in a thousand. */
export class Spellings {
  readonly #table: WordTable;
  readonly #byLength: Buckets;
  /** Beside each list of `#byLength`. */
  readonly #letters = new Map<number, { count: number; sets: Int32Array }>();

  constructor(table: WordTable) {
    this.#table = table;
    this.#byLength = new Buckets(table, (bytes, from, to, file) => file(lengthOf(bytes, from, to)));
  }

  /** The entries that are exactly `edits` away, which is 1 or 2. */
  near(text: string, edits: number): number[] {
    const bytes = utf8(text);
    const [own, length] = [lettersOf(bytes, 0, bytes.length), lengthOf(bytes, 0, bytes.length)];
    const found: number[] = [];
    for (let other = length - edits; other <= length + edits; other++) {
      const entries = this.#byLength.get(other);
      const sets = this.#setsOf(other, entries);
      for (let i = 0; i < entries.length; i++) {
        if (!fewBits(sets[i]! & ~own, edits) || !fewBits(own & ~sets[i]!, edits)) continue;
        if (editDistance(text, this.#table.text(entries[i]!), edits) === edits) found.push(entries[i]!);
      }
    }
    return found;
  }

  #setsOf(length: number, entries: readonly number[]): Int32Array {
    const { bytes, starts } = this.#table.whole();
    const known = this.#letters.get(length) ?? { count: 0, sets: new Int32Array() };
    this.#letters.set(length, known);
    known.sets = grown(known.sets, entries.length);
    for (; known.count < entries.length; known.count++) {
      const entry = entries[known.count]!;
      known.sets[known.count] = lettersOf(bytes, starts[entry]!, starts[entry + 1]!);
    }
    return known.sets;
  }
}
