import { type Bound, isAbove, isBelow, keyAs, type ValueKind } from '@hybrid/core';
import { firstWhere } from './first-where.ts';

interface Entry {
  key: number | string;
  ordinal: number;
}

/** Up to this many new values are inserted one by one. For more, one sort is cheaper than the moves. */
const MOST_TO_INSERT = 64;

/** A column's values of one kind in order, so that a range is two binary searches. It catches up when asked. */
export class SortedKeys {
  readonly #kind: ValueKind;
  readonly #values: readonly unknown[];
  #entries: Entry[] = [];
  #valuesSeen = 0;

  /** `values` may grow at its end. */
  constructor(kind: ValueKind, values: readonly unknown[]) {
    this.#kind = kind;
    this.#values = values;
  }

  between(lower: Bound | undefined, upper: Bound | undefined): Entry[] {
    this.#catchUp();
    const start = firstWhere(this.#entries, ({ key }) => isAbove(key, lower));
    const end = firstWhere(this.#entries, ({ key }) => !isBelow(key, upper));
    return this.#entries.slice(start, end);
  }

  #catchUp(): void {
    const fresh: Entry[] = [];
    for (; this.#valuesSeen < this.#values.length; this.#valuesSeen++) {
      const key = keyAs(this.#kind, this.#values[this.#valuesSeen]);
      if (key !== undefined) fresh.push({ key, ordinal: this.#valuesSeen });
    }
    if (fresh.length > MOST_TO_INSERT) {
      this.#entries = this.#entries.concat(fresh).sort((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0));
      return;
    }
    for (const entry of fresh) {
      const position = firstWhere(this.#entries, ({ key }) => key > entry.key);
      this.#entries.splice(position, 0, entry);
    }
  }
}
