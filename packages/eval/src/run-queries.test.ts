import { expect, it, vi } from 'vitest';
import { depthFor, embedOnce, runQueries } from './run-queries.ts';

const QUERIES = [
  { id: 'q1', text: 'one', relevant: [] },
  { id: 'q2', text: 'two', relevant: [], vector: [1, 0] },
];

it('passes on the options and vectors, and keeps only ids and scores', async () => {
  const search = vi.fn(async (text) => ({ hits: [{ id: text, score: 1, document: {} }] }));
  const run = await runQueries({ search }, QUERIES, { method: 'bm25' });
  expect(Object.fromEntries(run)).toEqual({ q1: [{ id: 'one', score: 1 }], q2: [{ id: 'two', score: 1 }] });
  expect(search).toHaveBeenLastCalledWith('two', { method: 'bm25', limit: 100, vector: [1, 0] });
});

it('refuses to score results that lack their model', async () => {
  const index = { search: async () => ({ hits: [], degraded: 'Timed out.' }) };
  await expect(runQueries(index, QUERIES)).rejects.toMatchObject({ code: 'MODEL_FAILED' });
});

it('goes as deep as the deepest metric', () => {
  expect([depthFor(['ndcg@10']), depthFor(['ndcg@10', 'map']), depthFor(['map', 'recall@500'])]).toEqual([
    10, 100, 500,
  ]);
});

it('embeds each query once', async () => {
  const embedQuery = vi.fn(async (text) => [text.length]);
  const embedder = embedOnce({ model: 'm', embedQuery, embedDocuments: async () => [] });
  for (const text of ['a', 'bb', 'a']) expect(await embedder.embedQuery(text)).toEqual([text.length]);
  expect(embedQuery).toHaveBeenCalledTimes(2);
});
