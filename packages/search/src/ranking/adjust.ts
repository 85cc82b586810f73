import { byScore, HybridError } from '@hybrid/core';
import { askModel } from '../embedding/ask-model.ts';
import { add, idsOf, type Ranked, type SearchRun } from './search-run.ts';
import { DIVERSIFIED, RERANK } from './tuning.ts';

export async function boost({ plan, retrieval }: SearchRun, entries: Ranked[]): Promise<Ranked[]> {
  for (const { label, weight, read } of plan.boosts) {
    const signals = await read(retrieval, idsOf(entries));
    entries.forEach((entry, i) => {
      add(entry, label, Math.abs(entry.score) * weight * signals[i]!, { weight, signal: signals[i]! });
    });
  }
  return entries.sort(byScore);
}

/** How many hits the reranker reads. */
export function rerankDepth({ plan: { rerank }, equipment: { reranker } }: SearchRun): number {
  if (rerank && !reranker) {
    throw new HybridError(
      'INVALID_OPTION',
      'The index has no reranker.',
      'Open it with a `reranker`, such as `localReranker()`.',
    );
  }
  return typeof rerank === 'number' ? rerank : reranker && rerank !== false ? RERANK.depth : 0;
}

/** Blends the reranker's logits in. Taking its order outright measured worse than not reranking at all. */
export async function rerank(run: SearchRun, entries: Ranked[], depth: number): Promise<Ranked[]> {
  const [reranker, { signal }, query] = [run.equipment.reranker!, run.plan.request, run.retrieval.keyword.plainText];
  const best = entries.slice(0, depth);
  if (best.length === 0 || query.trim() === '') return entries;
  const documents = await run.retrieval.documents(idsOf(best));
  const texts = documents.map((document) => [document?.title, document?.text].filter(Boolean).join('\n'));
  const logits = await run.orDegrade(
    askModel(reranker, signal, async () => {
      const scores = await reranker.score(query, texts, { signal });
      if (scores.length === texts.length && scores.every(Number.isFinite)) return scores;
      throw new Error(`it did not give a finite score to each of ${texts.length} texts`);
    }),
  );
  if (!logits) return entries;
  // Counting from the lowest logit keeps every hit that was read above those that were not.
  const [lowest, weight] = [Math.min(...logits), RERANK.weight * (Math.abs(best[0]!.score) || 1)];
  best.forEach((entry, i) => {
    entry.scores.rerank = logits[i]!;
    add(entry, 'rerank', weight * (logits[i]! - lowest), { logit: logits[i]!, lowest, weight });
  });
  return entries.sort(byScore);
}

/** Maximal marginal relevance (Carbonell and Goldstein, SIGIR 1998), with likeness scaled to the best score. */
export async function diversify({ plan, retrieval }: SearchRun, entries: Ranked[]): Promise<Ranked[]> {
  const pool = entries.slice(0, DIVERSIFIED);
  const similarities = await retrieval.vector.similarities(idsOf(pool));
  const scale = Math.abs(pool[0]?.score ?? 0);
  const change = ({ score }: Ranked, likeness: number): number => -plan.diversity * (score + scale * likeness);
  const waiting = pool.map((entry, row) => ({ entry, row, likeness: 0 }));
  const chosen: Ranked[] = [];
  while (waiting.length > 0) {
    const values = waiting.map(({ entry, likeness }) => entry.score + change(entry, likeness));
    const { entry, row, likeness } = waiting.splice(values.indexOf(Math.max(...values)), 1)[0]!;
    add(entry, 'diversity', change(entry, likeness), { likeness });
    chosen.push(entry);
    for (const other of waiting)
      other.likeness = Math.max(other.likeness, similarities[row * pool.length + other.row] || 0);
  }
  const rest = entries.slice(DIVERSIFIED);
  for (const entry of rest) add(entry, 'diversity', change(entry, 1));
  return [...chosen, ...rest];
}
