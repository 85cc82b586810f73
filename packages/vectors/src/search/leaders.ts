import { type RankedDocs, type TieBreak, TopK } from '@hybrid/core';
import type { Rows } from '../rows/rows.ts';

/** The best documents so far by their true scores. A document scores as its best row. */
export class Leaders {
  readonly limit: number;
  readonly query: Float32Array;
  readonly #rows: Rows;
  readonly #top: TopK;
  /** The documents of several rows that have been offered. */
  readonly #offered = new Set<number>();

  constructor(rows: Rows, query: Float32Array, limit: number, ties: TieBreak) {
    this.limit = limit;
    this.query = query;
    this.#rows = rows;
    this.#top = new TopK(limit, ties);
  }

  /** A lower score cannot enter. */
  get threshold(): number {
    return this.#top.threshold;
  }

  /** Scores live rows at full precision. */
  score(rows: Int32Array): void {
    const { map, full } = this.#rows;
    const top = this.#top;
    const scores = full.score(this.query, rows);
    for (let i = 0; i < rows.length; i++) {
      const score = scores[i]!;
      if (!(score >= top.threshold)) continue;
      const doc = map.owners[rows[i]!]!;
      if (this.#offered.has(doc)) top.offerAgain(doc, score);
      else top.offer(doc, score);
      if (map.countOf(doc) > 1) this.#offered.add(doc);
    }
  }

  drain(): RankedDocs {
    return this.#top.drain();
  }
}
