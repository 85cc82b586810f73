import { LIMITS } from '@hybrid/core';

/** The vector leg's share of the score, by kind of query. `docs/ranking.md` has the measurements behind each. */
export const VECTOR_SHARE = {
  /** Words and sentences. Mean nDCG@10 is level from 0.5 to 0.6. */
  prose: 0.55,
  /** The most for a query with a code in it, so that the keyword leg leads. */
  withCode: 0.45,
  /** Nothing but identifiers. Models tell `KX-TG6645B` from `KX-TG6445T` by chance, so vectors only break ties. */
  identifiers: 0.05,
  /** The index has none of the query's words, as when the query is in another language. */
  unknownWords: 0.85,
  /** The model cannot read the query's script. */
  unreadable: 0.05,
} as const;

const LARGEST_SHARE_OF_HOLDERS = 0.5;
/** In a small index, any identifier is in a large share of the documents. */
const ALWAYS_RARE = 10;

export function isRare(holders: number, documents: number = Infinity): boolean {
  return holders <= Math.min(LIMITS.holders, Math.max(ALWAYS_RARE, documents * LARGEST_SHARE_OF_HOLDERS));
}

/** Goes from `from` to `to` as `progress` goes from 0 to 1. */
export function between(from: number, to: number, progress: number): number {
  return from + (to - from) * Math.min(1, Math.max(0, progress));
}
