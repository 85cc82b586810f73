import { expect } from 'vitest';

function dot(a, b) {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** In float64, from the definitions. NaN where there is no direction to compare. */
function naiveScore(metric, a, b) {
  if (metric === 'dot') return dot(a, b);
  if (metric === 'cosine') return dot(a, b) / Math.sqrt(dot(a, a)) / Math.sqrt(dot(b, b));
  let squares = 0;
  for (let i = 0; i < a.length; i++) squares += (a[i] - b[i]) ** 2;
  return -Math.sqrt(squares);
}

/** Ranks all of `[id, vectors]`, each by its best vector. `tolerance` is what float32 may add to a score. */
export function naiveRanking(metric, entries, query) {
  const ranking = [];
  const queryLength = Math.sqrt(dot(query, query));
  for (const [id, vectors] of entries) {
    const scored = vectors.map((vector) => {
      const score = naiveScore(metric, query, vector);
      const size = metric === 'dot' ? queryLength * Math.sqrt(dot(vector, vector)) : metric === 'cosine' ? 1 : -score;
      return { id, score, tolerance: size * 2e-6 };
    });
    const [best] = scored.filter(({ score }) => !Number.isNaN(score)).sort((a, b) => b.score - a.score);
    if (best) ranking.push(best);
  }
  return ranking.sort((a, b) => b.score - a.score || (a.id < b.id ? -1 : 1));
}

/** The share of `hits` that belong in the top `limit`. Each must be distinct, in order and have its true score. */
export function recallOf(hits, ranking, limit) {
  expect(new Set(hits.map(({ id }) => id)).size).toBe(Math.min(limit, ranking.length));
  expect(hits).toEqual(hits.toSorted((a, b) => b.score - a.score || (a.id < b.id ? -1 : 1)));
  const last = ranking[hits.length - 1];
  const found = hits.filter((hit) => {
    const truth = ranking.find(({ id }) => id === hit.id);
    expect(Math.abs(hit.score - truth.score)).toBeLessThanOrEqual(truth.tolerance);
    return truth.score + truth.tolerance >= last.score - last.tolerance;
  });
  return hits.length === 0 ? 1 : found.length / hits.length;
}
