import { TopK } from '@hybrid/core';
import type { CodedQuery } from '../codes/coded-query.ts';
import type { Codes } from '../codes/codes.ts';
import type { Range } from '../wasm/records.ts';
import { BATCH } from '../wasm/workspace.ts';
import type { Leaders } from './leaders.ts';

const BY_PLACE = { compare: (a: number, b: number): number => a - b };

/**
 * The rows whose codes say that they could still be leaders. Scoring one in full is dear, most of all through a
 * reader, so that is put off: only the likeliest are scored early, to raise the floor that the rest must reach.
 */
export class Shortlist {
  readonly #codes: Codes;
  readonly #query: CodedQuery;
  readonly #caution: number;
  readonly #leaders: Leaders;
  readonly #rows: number[] = [];
  /** NaN once the row is scored. */
  readonly #ceilings: number[] = [];

  constructor(codes: Codes, query: CodedQuery, caution: number, leaders: Leaders) {
    this.#codes = codes;
    this.#query = query;
    this.#caution = caution;
    this.#leaders = leaders;
  }

  /** The least key with which a row can still lead. */
  get floor(): number {
    return this.#query.keyOf(this.#leaders.threshold);
  }

  /** Adds those of `rows` that reach the floor and that `admits` accepts. */
  add(rows: Int32Array | Range, admits?: (row: number) => boolean): void {
    const known = this.#rows.length;
    const pass = (row: number, ceiling: number): void => {
      this.#rows.push(row);
      this.#ceilings.push(ceiling);
    };
    this.#codes.sift(rows, { query: this.#query, caution: this.#caution, floor: this.floor, pass });
    // A filter is the caller's code, which may search too, so it must not run while the workspace holds results.
    if (admits) this.#retain(known, (place) => admits(this.#rows[place]!));
    // Rows of one document fill one place, so it can take several rounds to get a floor at all.
    let count = this.#leaders.limit;
    do {
      this.#scoreBest(count);
      count *= 2;
    } while (this.#rows.length > 0 && this.floor === -Infinity);
  }

  /** Scores every row that is left. */
  finish(): void {
    for (let start = 0; start < this.#rows.length; start += BATCH) {
      const { floor } = this;
      const rows = this.#rows.slice(start, start + BATCH).filter((_, i) => this.#ceilings[start + i]! >= floor);
      this.#leaders.score(new Int32Array(rows));
    }
  }

  #scoreBest(count: number): void {
    const [rows, ceilings] = [this.#rows, this.#ceilings];
    if (rows.length === 0) return;
    const top = new TopK(Math.min(count, rows.length), BY_PLACE);
    for (let place = 0; place < rows.length; place++) top.offer(place, ceilings[place]!);
    const best = top.drain().docs;
    for (let i = 0; i < best.length; i++) {
      ceilings[best[i]!] = Number.NaN;
      best[i] = rows[best[i]!]!;
    }
    this.#leaders.score(best);

    const { floor } = this;
    this.#retain(0, (place) => ceilings[place]! >= floor);
  }

  #retain(start: number, keeps: (place: number) => boolean): void {
    const [rows, ceilings] = [this.#rows, this.#ceilings];
    let kept = start;
    for (let place = start; place < rows.length; place++) {
      if (!keeps(place)) continue;
      rows[kept] = rows[place]!;
      ceilings[kept++] = ceilings[place]!;
    }
    rows.length = kept;
    ceilings.length = kept;
  }
}
