import { once } from 'node:events';
import { localEmbedder, localReranker } from '@hybrid/models';
import { HybridIndex } from '@hybrid/search';
import { expect, onTestFinished, test, vi } from 'vitest';
import { searchResult } from '../schemas/results.ts';
import { HELP, serving } from '../testing/serving.ts';

const DATED = HELP.map((document, i) => ({
  ...document,
  metadata: {
    ...document.metadata,
    views: i,
    at: new Date(2020 + i, 0),
    log: [{ on: new Date(i) }],
    iso: '2020-01-01',
  },
  vector: Float32Array.of(1, i, 0.5),
}));

const SEARCHES = [
  ['error code 502', {}],
  ['502', { limit: 1, offset: 0, method: 'bm25', k1: 1, b: 0 }],
  ['true', { filter: { at: { $gte: new Date(2021, 0) } }, vector: Float32Array.of(1, 1, 0), exact: true, recall: 1 }],
  ['refnd kett', { typos: true, prefix: true, highlight: true, passages: 2, fields: { text: 2 } }],
  ['"steel kettle" -proxy', { syntax: true, match: 'all', minScore: { bm25: 0 }, diversity: 0.5 }],
  ['kettle', { method: 'hybrid', vector: [1, 0, 0], fusion: { type: 'rrf', k: 0, weights: [0, 1] } }],
  ['a refund', { boosts: [{ type: 'popularity', field: 'views', pivot: 1 }], groupBy: 'at' }],
  [
    '',
    { facets: ['at', { field: 'views', ranges: [{ from: 1 }] }], sort: { field: 'at', order: 'desc' }, count: true },
  ],
];

test('a search returns what the library returns, through the client and by GET', async () => {
  const local = await HybridIndex.open();
  await local.upsert(DATED);
  const { index, send } = await serving();
  await index.upsert(DATED);
  for (const [query, options] of SEARCHES) {
    const expected = await local.search(query, options);
    expect(expected.hits).not.toEqual([]);
    expect(await index.search(query, options)).toEqual(expected);
    const parameters = Object.entries({ query, ...options }).map(([name, value]) => [
      name,
      typeof value === 'string' ? value : JSON.stringify(ArrayBuffer.isView(value) ? [...value] : value),
    ]);
    const { json } = await send(`GET /indexes/default/search?${new URLSearchParams(parameters)}`);
    expect(json).toMatchObject(JSON.parse(JSON.stringify(expected)));
    expect(searchResult.parse(json)).toEqual(json);
  }
  expect(await index.similar('refund', { limit: 1 })).toEqual(await local.similar('refund', { limit: 1 }));
  expect(await index.complete('steel ke')).toEqual([{ text: 'steel kettle', count: 1 }]);
  const explained = await send('GET /indexes/default/search?query=SKU-12346+502&explain=true');
  expect(searchResult.parse(explained.json)).toEqual(explained.json);
});

test('the longest query fits an address, in any script', async () => {
  const { send } = await serving();
  const search = (length) => send(`GET /indexes/default/search?query=${encodeURIComponent('語'.repeat(length))}`);
  expect((await search(32_768)).status).toBe(200);
  expect((await search(32_769)).json).toMatchObject({
    code: 'LIMIT_EXCEEDED',
    detail: expect.stringContaining('32,768'),
  });
});

test('documents are embedded after the write, and the reranker runs only when asked', async () => {
  const [embedder, reranker] = [localEmbedder(), localReranker()];
  onTestFinished(() => Promise.all([embedder.close(), reranker.close()]));
  const score = vi.spyOn(reranker, 'score');
  const { index } = await serving({ embedder, reranker, embedTimeout: 100_000 });
  expect(await index.upsert(HELP)).toMatchObject({ added: 3, embedded: 0 });
  await index.embedPending();
  expect(await index.status()).toMatchObject({ documents: 3, embedded: 3, embedder: embedder.model });
  expect(await index.scope({ team: 'shop' }).status()).toMatchObject({ documents: 2, embedded: 2 });
  expect((await index.search('How do I get my money back?')).hits[0].id).toBe('refund');
  await index.similar('refund');
  expect(score).not.toHaveBeenCalled();
  expect((await index.search('money back', { rerank: true })).hits[0].scores.rerank).toBeTypeOf('number');
});

test('while the embedder fails, a search is by keyword and says so', async () => {
  const embedder = {
    model: 'm',
    embedQuery: vi.fn(async () => [1, 0]),
    embedDocuments: async (texts) => texts.map(() => [1, 0]),
  };
  const { index, send } = await serving({ embedder, embedding: 'immediate' });
  await index.upsert(HELP);
  embedder.embedQuery.mockRejectedValueOnce(new Error('It died.'));
  expect(await index.search('a refund')).toMatchObject({
    hits: [{ id: 'refund' }],
    degraded: expect.stringContaining('died'),
  });
  expect((await index.search('a refund')).degraded).toBeUndefined();
  expect((await send('GET /metrics')).text).toContain('hybrid_degraded_searches_total 1');
});

test('a caller who leaves stops the search for similar documents', async () => {
  const local = await HybridIndex.open();
  const similar = vi.spyOn(local, 'similar').mockImplementation((_, { signal }) => once(signal, 'abort'));
  const { index } = await serving({ indexes: { default: local } });
  const leaving = new AbortController();
  const call = index.similar('refund', { signal: leaving.signal }).catch((error) => error.name);
  await vi.waitFor(() => expect(similar).toHaveBeenCalled(), 30_000);
  leaving.abort();
  expect(await call).toBe('AbortError');
  await vi.waitFor(() => expect(similar.mock.calls[0][1].signal.aborted).toBe(true), 30_000);
});

test('similar documents are not reranked, even when they are found by keyword', async () => {
  const reranker = { model: 'm', score: vi.fn(async (_, texts) => texts.map(() => 0)) };
  const { index } = await serving({ reranker });
  await index.upsert(['red tent', 'blue tent', 'green tent'].map((text) => ({ id: text, text })));
  expect((await index.similar('red tent')).hits).toHaveLength(2);
  expect(reranker.score).not.toHaveBeenCalled();
});
