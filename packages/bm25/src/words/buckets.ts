import type { WordTable } from './word-table.ts';

/** Says which buckets a word goes in. */
export type Filing = (bytes: Uint8Array, from: number, to: number, file: (bucket: number) => void) => void;

const NONE: readonly number[] = [];

/** Words filed by some feature of their spelling. Filing waits for the first question, and then only adds new words. */
export class Buckets {
  readonly #table: WordTable;
  readonly #filing: Filing;
  readonly #buckets = new Map<number, number[]>();
  #filed = 0;

  constructor(table: WordTable, filing: Filing) {
    this.#table = table;
    this.#filing = filing;
  }

  /** Ascending. The list only ever grows. */
  get(bucket: number): readonly number[] {
    return this.all().get(bucket) ?? NONE;
  }

  all(): ReadonlyMap<number, readonly number[]> {
    const { bytes, starts, count } = this.#table.whole();
    const file = (bucket: number): void => {
      const words = this.#buckets.get(bucket);
      if (!words) this.#buckets.set(bucket, [this.#filed]);
      else if (words.at(-1) !== this.#filed) words.push(this.#filed);
    };
    for (; this.#filed < count; this.#filed++)
      this.#filing(bytes, starts[this.#filed]!, starts[this.#filed + 1]!, file);
    return this.#buckets;
  }
}

/** Three bytes as one number, with zeros for those past `to`. */
export function trigram(bytes: Uint8Array, at: number, to: number): number {
  return (bytes[at]! << 16) | (at + 1 < to ? bytes[at + 1]! << 8 : 0) | (at + 2 < to ? bytes[at + 2]! : 0);
}

const encoder = new TextEncoder();

export const utf8 = (text: string): Uint8Array => encoder.encode(text);
