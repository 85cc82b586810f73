import { Buckets, trigram, utf8 } from './buckets.ts';
import type { WordTable } from './word-table.ts';

/** A longer code is a hash or an address, and to be near one means nothing. */
const LONGEST_CODE = 32;
const SHORTEST_SHARED = 4;

const isDigit = (byte: number): boolean => byte >= 0x30 && byte <= 0x39;

export interface NearCode {
  entry: number;
  /** From 0 to 1. */
  likeness: number;
}

/** Finds the entries with digits that are most like a code: other models of a family, or the same with a suffix. */
export class Codes {
  readonly #table: WordTable;
  readonly #byTrigram: Buckets;

  constructor(table: WordTable) {
    this.#table = table;
    this.#byTrigram = new Buckets(table, (bytes, from, to, file) => {
      let at = from;
      while (at < to && !isDigit(bytes[at]!)) at++;
      if (at === to || to - from > LONGEST_CODE || bytes[from]! <= 0x20) return;
      for (at = from; at + 3 <= to; at++) file(trigram(bytes, at, to));
    });
  }

  /** Every code that shares a stretch of four characters with `key`, in no order. */
  like(key: string): NearCode[] {
    const own = utf8(key);
    if (own.length > LONGEST_CODE) return [];
    const entries = new Set<number>();
    for (let at = 0; at + SHORTEST_SHARED <= own.length; at++) {
      const [first, second] = [at, at + 1].map((start) => this.#byTrigram.get(trigram(own, start, own.length)));
      for (let i = 0, j = 0; i < first!.length; i++) {
        while (j < second!.length && second![j]! < first![i]!) j++;
        if (second![j] === first![i]) entries.add(first![i]!);
      }
    }
    const { bytes, starts } = this.#table.whole();
    return Array.from(entries, (entry) => ({
      entry,
      likeness: likeness(own, bytes, starts[entry]!, starts[entry + 1]!),
    }));
  }
}

/** The share of both codes that lies in common stretches, taking the longest first (Ratcliff and Obershelp, 1988). */
function likeness(key: Uint8Array, bytes: Uint8Array, from: number, to: number): number {
  return (2 * shared(key, 0, key.length, bytes, from, to)) / (key.length + to - from);
}

function shared(a: Uint8Array, fromA: number, toA: number, b: Uint8Array, fromB: number, toB: number): number {
  let longest = 0;
  let startA = 0;
  let startB = 0;
  for (let i = fromA; i + longest < toA; i++) {
    for (let j = fromB; j + longest < toB; j++) {
      let length = 0;
      while (i + length < toA && j + length < toB && a[i + length] === b[j + length]) length++;
      if (length <= longest) continue;
      longest = length;
      startA = i;
      startB = j;
    }
  }
  if (longest === 0) return 0;
  return (
    longest + shared(a, fromA, startA, b, fromB, startB) + shared(a, startA + longest, toA, b, startB + longest, toB)
  );
}
