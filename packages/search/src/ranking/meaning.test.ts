import { localEmbedder, localReranker } from '@hybrid/models';
import { afterAll, expect, test } from 'vitest';
import { found, indexOf } from '../testing/indexes.ts';

const embedder = localEmbedder();
const LEDGER = 'The clerk reconciled the supplier ledger against the bank statement and filed the invoices. ';
const HELP = {
  refund: { title: 'Returns', text: 'Send the item within 30 days and we will refund your payment.' },
  gateway: { title: 'Bad gateway', text: 'Error code 502: the upstream server gave an invalid response.' },
  timeout: { title: 'Gateway timeout', text: 'Error code 504: the upstream server took too long.' },
  kettle: 'Copper kettle, SKU-12345.',
  teapot: 'Glass teapot, SKU-12346.',
  rag: 'Retrieval-Augmented Generation (RAG) gives a language model passages to answer from, which it would otherwise lack.',
  ragTips: 'RAG tips: what is best for RAG?',
  back: 'The back door is locked at night.',
  long: `${LEDGER.repeat(40)}Beekeepers wrap each hive and feed the colony sugar so that it survives the cold months.`,
  blank: '  ',
};
const index = await indexOf(HELP, { embedder });
afterAll(() => embedder.close());

test.each([
  ['how do I get my money back?', 'refund', 'vector-first'],
  ['error code 502', 'gateway', 'bm25-first'],
  ['SKU-12345', 'kettle', 'bm25-first'],
  ['sku 12346', 'teapot', 'bm25-first'],
  ['What is RAG?', 'rag', 'vector-first'],
  ['keeping bees alive in winter', 'long', 'vector-first'],
])('%s finds %s', async (query, id, strategy) => {
  const { hits, route, weak } = await index.search(query);
  expect([hits[0].id, route.strategy]).toEqual([id, strategy]);
  if (strategy === 'bm25-first') expect(weak).toBe(false);
});

test('a missing identifier is named, its nearest are offered, and the answer is weak', async () => {
  const { hits, route, weak } = await index.search('SKU-12347');
  expect(route.identifiers).toMatchObject([{ found: false, nearest: ['sku12345', 'sku12346'] }]);
  expect([route.reason, weak]).toEqual([expect.stringContaining('was not found'), true]);
  expect(
    hits
      .slice(0, 2)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(['kettle', 'teapot']);
});

test('a query about something else is weak, and one that is answered is not', async () => {
  expect((await index.search('volcanoes on the moons of Jupiter')).weak).toBe(true);
  expect((await index.search('can I return an item for a refund')).weak).toBe(false);
});

test('a hit that was found by meaning cites the passage that matched', async () => {
  const [{ passages, document }] = (await index.search('insects that make honey, in winter', { passages: 1 })).hits;
  expect(passages[0].text).toContain('Beekeepers');
  expect(document.text.slice(passages[0].start, passages[0].end)).toBe(passages[0].text);
});

test('a document with nothing to read is no vector hit', async () => {
  expect(await found(index, 'anything', { method: 'vector', limit: 20 })).not.toContain('blank');
});

test('a script that the model cannot read goes by keyword', async () => {
  const chinese = await indexOf({ a: '市立图书馆周末延长开放时间', b: '体育馆今天关闭' }, { embedder });
  expect((await chinese.search('图书馆几点开门')).route.strategy).toBe('bm25-first');
});

test('the cheapest laptop is not a pair of socks', async () => {
  const products = {
    pro: ['Laptop with a 14 inch screen', 900],
    air: ['Thin notebook computer with a long battery life', 700],
    socks: ['Wool socks', 5],
    mug: ['Coffee mug', 8],
  };
  const documents = Object.entries(products).map(([id, [text, price]]) => [id, { text, metadata: { price } }]);
  const shop = await indexOf(Object.fromEntries(documents), { embedder });
  const { hits, count } = await shop.search('laptop', { sort: { field: 'price' }, count: true });
  expect([hits.map(({ id }) => id), count]).toEqual([['air', 'pro'], 2]);
});

test('the reranker is blended in, and explained', async () => {
  const reranker = localReranker();
  const reranked = await indexOf(HELP, { embedder, reranker });
  const { hits } = await reranked.search('how long do I have to return something', { explain: true });
  expect(hits[0]).toMatchObject({ id: 'refund', scores: { rerank: expect.any(Number) } });
  expect(hits[0].explanation.parts.map(({ label }) => label)).toContain('rerank');
  await reranker.close();
});

test('similar finds the neighbour, and never the document itself', async () => {
  const { hits } = await index.similar('gateway');
  expect([hits[0].id, hits.some(({ id }) => id === 'gateway')]).toEqual(['timeout', false]);
});
