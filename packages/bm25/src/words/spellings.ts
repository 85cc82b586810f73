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

/** A set of letters then stays a small integer, which V8 need not box. */
const LETTER_BITS = 30;

/** A bit for each character that a word has. One edit takes away at most one bit, and adds at most one. */
function lettersOf(bytes: Uint8Array, from: number, to: number): number {
  let letters = 0;
  for (let at = from; at < to; at++) if (endsCharacter(bytes, at, to)) letters |= 1 << (bytes[at]! % LETTER_BITS);
  return letters;
}

/**
 * The place of the next set, before `end`, that has at most `gained` bits which `own` lacks and lacks at most `lost` of
 * its bits. Each is at most 2. Clearing the lowest bits by arithmetic leaves the loop one branch, which is seldom taken.
 */
function nextAlike(sets: Int32Array, from: number, end: number, own: number, gained: number, lost: number): number {
  let at = from;
  for (; at < end; at++) {
    let extra = sets[at]! & ~own;
    let missing = own & ~sets[at]!;
    extra &= extra - ((gained + 1) >> 1);
    missing &= missing - ((lost + 1) >> 1);
    if (((extra & (extra - (gained >> 1))) | (missing & (missing - (lost >> 1)))) === 0) break;
  }
  return at;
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
      // An edit that is spent on lengthening a word takes no letter from it, and one that shortens it adds none.
      const [gained, lost] = [edits - Math.max(0, length - other), edits - Math.max(0, other - length)];
      const next = (from: number): number => nextAlike(sets, from, entries.length, own, gained, lost);
      for (let i = next(0); i < entries.length; i = next(i + 1)) {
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
