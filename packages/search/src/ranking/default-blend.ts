import { byScore, type Scored, type Weights } from '@hybrid/core';
import { FEWEST_FOR_BACKGROUND, totalIdf } from './legs.ts';
import { borrowFromNeighbours } from './neighbours.ts';
import { add, type Ranked, type SearchRun } from './search-run.ts';
import { COSINE_RANGE, FULL_MARKS_SHARE, LEAD } from './tuning.ts';

/** How many embedded hits on each side stand in for one that is not. */
const PEERS = 3;

export interface Blending {
  weights: Weights;
  /** The query is prose and the weights are the router's, so each leg may earn more by being sure. */
  adaptive: boolean;
  /** Keywords do not lead, so hits may rise for being like better ones. */
  byMeaning: boolean;
}

/** The default formula. Each score counts as a share of its leg's best, and a best keyword score that is weak stays weak. */
export async function blendByDefault(
  run: SearchRun,
  entries: Ranked[],
  keywordHits: Scored[],
  vectorHits: Scored[],
  blending: Blending,
): Promise<Ranked[]> {
  const [keywordScores, cosines] = [keywordHits.map(({ score }) => score), vectorHits.map(({ score }) => score)];
  const fullMarks = Math.max(keywordScores[0] ?? 0, FULL_MARKS_SHARE * totalIdf(run));
  const best = entries.reduce((most, { scores }) => Math.max(most, scores.vector ?? 0), 0) || 1;
  // Some models put every cosine above 0.7. Counting from 0 would then leave their leg with nothing to say.
  const floor =
    cosines.length >= FEWEST_FOR_BACKGROUND ? Math.max(0, best - COSINE_RANGE * (best - cosines.at(-1)!)) : 0;
  const scaled = (cosine: number): number => (best > floor ? (cosine - floor) / (best - floor) : cosine / best);
  const leads = [
    leadOf(keywordScores, 0) / (fullMarks || 1),
    leadOf(cosines, cosines.at(-1) ?? 0) / (1 - floor || 1),
  ] as const;
  const [keywordWeight, vectorWeight] = blending.adaptive ? earned(blending.weights, leads) : blending.weights;

  for (const entry of entries) {
    const { bm25: score, vector: similarity } = entry.scores;
    if (score !== undefined) {
      add(
        entry,
        'bm25',
        (keywordWeight * score) / fullMarks,
        entry.parts && { score, fullMarks, weight: keywordWeight },
      );
    }
    if (similarity !== undefined) {
      add(
        entry,
        'vector',
        vectorWeight * scaled(similarity),
        entry.parts && { similarity, best, floor, weight: vectorWeight },
      );
    }
  }
  const { retrieval, plan } = run;
  if (retrieval.vector.size < retrieval.keyword.size && plan.minScore.vector === undefined) {
    standInForVectors(entries, Math.max(fullMarks, totalIdf(run)), scaled, vectorWeight);
  }
  entries.sort(byScore);
  return blending.byMeaning && keywordWeight > 0 && vectorWeight > 0
    ? borrowFromNeighbours(run, entries, floor)
    : entries;
}

/** How far the best of some scores stands above those just behind it. */
function leadOf(scores: readonly number[], otherwise: number): number {
  return (scores[0] ?? 0) - (scores[LEAD.over - 1] ?? otherwise);
}

/** A leg whose best hit stands clear has found the answer more often than one with many hits alike. */
function earned(weights: Weights, leads: readonly [number, number]): Weights {
  const keyword = weights[0] * (1 + LEAD.keyword * leads[0]);
  const vector = weights[1] * (1 + LEAD.vector * Math.min(leads[1], LEAD.most));
  return [keyword / (keyword + vector), vector / (keyword + vector)];
}

/**
 * A document that still waits for its vector is taken to be as near as the embedded hits whose keyword scores are most
 * like its own, or with few of those, as near as its keyword score says. That counts squared, since a match on
 * part of a question says little of its meaning.
 */
function standInForVectors(
  entries: Ranked[],
  wholeMatch: number,
  scaled: (cosine: number) => number,
  weight: number,
): void {
  const matched = entries
    .filter(({ scores }) => scores.bm25 !== undefined)
    .sort((a, b) => b.scores.bm25! - a.scores.bm25!);
  const embedded = matched.flatMap(({ scores: { bm25, vector } }) =>
    vector === undefined ? [] : { bm25: bm25!, nearness: scaled(vector) },
  );
  let next = 0;
  for (const entry of matched) {
    if (entry.scores.vector !== undefined) continue;
    const score = entry.scores.bm25!;
    while (next < embedded.length && embedded[next]!.bm25 > score) next++;
    const peers =
      embedded.length >= FEWEST_FOR_BACKGROUND ? embedded.slice(Math.max(0, next - PEERS), next + PEERS) : [];
    const ofPeers = peers.reduce((sum, { nearness }) => sum + nearness / peers.length, 0);
    add(entry, 'not yet embedded', weight * Math.max(ofPeers, (score / wholeMatch) ** 2));
  }
}
