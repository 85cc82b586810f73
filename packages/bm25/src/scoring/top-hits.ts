import { type IdTable, type RankedDocs, TopK } from '@hybrid/core';
import { candidates, holds } from './candidates.ts';
import type { Clauses, TermClause } from './clauses.ts';
import type { Formula } from './formula.ts';

/** Raising the threshold is worth a pass over the candidates if they are fewer than this many times a list. */
const REVIEW_GAIN = 4;

function boundOf({ lists, idf, boost }: TermClause, formula: Formula): number {
  let bound = 0;
  for (const { segment, cost } of lists) bound = Math.max(bound, formula.bound(cost * formula.costScale(segment)));
  return idf * boost * bound;
}

/**
 * The best `limit` documents, by MaxScore (Turtle and Flood, 1995) with block bounds (Ding and Suel, 2011).
 *
 * It goes a term at a time, rarest first, where Lucene goes a document at a time. The rare terms set a high threshold
 * before the long lists are reached, and those are then mostly skipped.
 */
export function topHits(
  { scored, terms }: Clauses,
  formula: Formula,
  ids: IdTable,
  allowed: Int32Array | undefined,
  limit: number,
): RankedDocs {
  const top = new TopK(limit, ids);
  if (limit === 0) return top.drain();
  const { threshold } = candidates;
  candidates.start(ids.capacity);
  threshold.start(limit);
  for (const { docs, scores } of scored) {
    for (let i = 0; i < docs.length; i++) {
      if (holds(allowed, docs[i]!)) candidates.scores[candidates.enter(docs[i]!)]! += scores[i]!;
    }
  }
  // The most that the terms from each one on can add.
  const rests = [0];
  for (let i = terms.length - 1; i >= 0; i--) rests.push(rests.at(-1)! + boundOf(terms[i]!, formula));
  rests.reverse();

  for (let i = 0; i < terms.length; i++) {
    const { lists, frequency, idf, boost } = terms[i]!;
    if (threshold.value > rests[i]! && frequency > candidates.count) candidates.dropBelow(threshold.value - rests[i]!);
    candidates.addTerm(terms[i]!, formula);
    if (frequency * REVIEW_GAIN > candidates.count) candidates.review();
    for (const list of lists) {
      if (rests[i]! >= threshold.value) candidates.admit(list, idf * boost, formula, rests[i + 1]!, allowed);
    }
  }

  candidates.review();
  const { docs, scores, count } = candidates;
  for (let i = 0, least = threshold.value; i < count; i++) if (scores[i]! >= least) top.offer(docs[i]!, scores[i]!);
  return top.drain();
}
