import { byScore } from '@hybrid/core';
import { add, idsOf, type Ranked, type SearchRun } from './search-run.ts';
import { NEIGHBOURS } from './tuning.ts';

/**
 * Documents that are alike tend to answer the same queries (Jardine and van Rijsbergen, 1971). So each of the best hits
 * rises part of the way toward those of its nearest that score higher. None falls, and none passes the first.
 */
export async function borrowFromNeighbours(run: SearchRun, entries: Ranked[], floor: number): Promise<Ranked[]> {
  const best = entries.slice(0, NEIGHBOURS.among).filter(({ scores }) => scores.vector !== undefined);
  // With few hits, every one is every other's neighbour, whatever it is about.
  if (best.length < NEIGHBOURS.count * 2) return entries;
  const similarities = await run.retrieval.vector.similarities(idsOf(best));
  const scores = best.map(({ score }) => score);
  const row = new Float64Array(best.length);
  for (let hit = 1; hit < best.length; hit++) {
    for (let other = 0; other < row.length; other++) row[other] = similarities[hit * row.length + other]! - floor || 0;
    row[hit] = 0;
    let [gain, weights] = [0, 0];
    for (let taken = 0; taken < NEIGHBOURS.count; taken++) {
      let nearest = hit;
      for (let other = 0; other < row.length; other++) if (row[other]! > row[nearest]!) nearest = other;
      const weight = row[nearest]! ** NEIGHBOURS.power;
      gain += weight * Math.max(0, scores[nearest]! - scores[hit]!);
      weights += weight;
      row[nearest] = 0;
    }
    if (gain > 0) add(best[hit]!, 'like better hits', (NEIGHBOURS.share * gain) / weights);
  }
  return entries.sort(byScore);
}
