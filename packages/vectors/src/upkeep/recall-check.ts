import type { TieBreak } from '@hybrid/core';
import type { Rows } from '../rows/rows.ts';
import { deviationsFor, nearest } from '../search/nearest.ts';
import { scopeOf } from '../search/scope.ts';
import { CHECK_QUERIES, DEFAULT_RECALL, WIDENING, WIDEST } from '../tuning.ts';

const LIMIT = 10;
/** A blend of this many rows is about as far from its neighbours as a question on another subject is. */
const BLENDED_ROWS = 4;

/** What the latest check found. */
export interface Calibration {
  /** The factor on every margin. */
  widening: number;
  /** Recall@10 with that factor. */
  recall: number;
}

/**
 * Compares approximate with exact searches, a step for each pair, and widens the margins until recall is as promised.
 * The margins assume that the rotation is random to the data, and this is what notices when it is not.
 */
export function* checkRecall(rows: Rows, ties: TieBreak): Generator<void, Calibration> {
  const sample = rows.sample(CHECK_QUERIES * BLENDED_ROWS);
  for (let widening = 1; ; widening *= WIDENING) {
    let [wanted, missed] = [0, 0];
    for (let first = 0, turn = 0; first < sample.length; first += BLENDED_ROWS, turn++) {
      const sources = sample.slice(first, first + (turn % 2 === 0 ? 1 : BLENDED_ROWS));
      const query = rows.space.stage(meanOf(sources.map(({ values }) => values)))?.slice();
      if (!query) continue;
      // Finding the rows that a query was made from would prove nothing.
      const scope = scopeOf(rows.map, (doc) => sources.every((source) => source.doc !== doc));
      const request = { query, limit: LIMIT, scope, ties };
      const truth = nearest(rows, { ...request, deviations: Infinity }).docs;
      const found = nearest(rows, { ...request, deviations: deviationsFor(DEFAULT_RECALL) * widening }).docs;
      wanted += truth.length;
      missed += truth.filter((doc) => !found.includes(doc)).length;
      yield;
    }
    const recall = 1 - missed / Math.max(1, wanted);
    if (recall >= DEFAULT_RECALL || widening >= WIDEST) return { widening, recall };
  }
}

function meanOf(rows: Float32Array[]): Float32Array {
  return rows[0]!.map((_, i) => rows.reduce((sum, row) => sum + row[i]!, 0) / rows.length);
}
