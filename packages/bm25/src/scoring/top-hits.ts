import { type IdTable, type RankedDocs, TopK } from '@hybrid/core';
import { candidates, holds } from './candidates.ts';
import type { Clauses, TermClause } from './clauses.ts';
import type { Formula } from './formula.ts';

/** Looking one candidate up in a list costs as much as reading this many postings. */
const SEEK_COST = 8;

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
    for (let i = 0; i < docs.length; i++) if (holds(allowed, docs[i]!)) candidates.add(docs[i]!, scores[i]!);
  }
  // The most that the terms from each one on can add.
  const rests = new Array<number>(terms.length + 1).fill(0);
  for (let i = terms.length - 1; i >= 0; i--) rests[i] = rests[i + 1]! + boundOf(terms[i]!, formula);

  for (let i = 0; i < terms.length; i++) {
    const { lists, frequency, idf, boost } = terms[i]!;
    if (frequency * 2 > candidates.count) {
      candidates.review();
      if (threshold.value > rests[i]!) candidates.dropBelow(threshold.value - rests[i]!);
    }
    for (const list of lists) {
      const sought = list.end - list.start > SEEK_COST * candidates.count;
      if (sought) candidates.seek(list, idf * boost, formula);
      if (sought && rests[i]! < threshold.value) continue;
      candidates.scan(list, idf * boost, formula, rests[i + 1]!, sought, allowed);
    }
  }

  candidates.review();
  const { docs, sums, count } = candidates;
  for (let i = 0; i < count; i++) if (sums[docs[i]!]! >= threshold.value) top.offer(docs[i]!, sums[docs[i]!]!);
  return top.drain();
}
