import { Random } from '@hybrid/testkit';
import { describe, expect, test } from 'vitest';
import { HybridIndex } from '../index.ts';
import { wordEmbedder } from '../testing/embedders.ts';
import { code, found, indexOf, randomText } from '../testing/indexes.ts';

const reranker = {
  model: 'length',
  score: async (_, texts) => texts.map((text) => (text.includes('SKU') ? -50 : text.length)),
};

async function randomIndex(random, count, options, extra = () => '') {
  const index = await HybridIndex.open({ embedder: wordEmbedder(), ...options });
  const documents = Array.from({ length: count }, (_, i) => ({
    id: `d${i}`,
    text: `${randomText(random)} ${extra()}`,
    metadata: { shelf: random.int(0, 40), sold: random.int(0, 99) },
  }));
  await index.upsert(documents);
  return { index, documents };
}

const variations = (random) => ({
  fusion: random.pick([
    undefined,
    { type: 'rrf' },
    { type: 'blend', alpha: 1 },
    { type: 'blend', normalize: 'z-score' },
  ]),
  rerank: random.chance(0.4),
  diversity: random.pick([0, 0, 0.7]),
  boosts: random.pick([[], [{ type: 'popularity', field: 'sold', pivot: 5, weight: 50 }]]),
});

test('a holder of every identifier ranks above any document with none, whatever else is asked for', async () => {
  const random = new Random(1);
  const codes = () =>
    ['SKU-12345', 'sku12345', 'SKU 12345', 'SKU-12346', 'ERR_NO_LID'].filter(() => random.chance(0.03)).join(' and ');
  const { index, documents } = await randomIndex(random, 500, { reranker }, codes);
  for (let round = 0; round < 60; round++) {
    const wanted = random.pick([[/sku.?12345/i], [/sku.?12345/i, /ERR_NO_LID/]]);
    const query = `${randomText(random, 8)} SKU-12345 ${wanted.length > 1 ? 'ERR_NO_LID' : ''}`;
    const most = random.pick([40, 20]);
    const { hits, route } = await index.search(query, {
      ...variations(random),
      limit: 300,
      filter: { shelf: { $lte: most } },
    });
    const held = ({ text }) => wanted.filter((pattern) => pattern.test(text)).length;
    const holders = documents.filter((document) => held(document) === wanted.length && document.metadata.shelf <= most);
    const firstWithout = hits.findIndex(({ document }) => held(document) === 0);
    expect(route.strategy).toBe('bm25-first');
    expect(hits.slice(0, firstWithout).map(({ id }) => id)).toEqual(
      expect.arrayContaining(holders.map(({ id }) => id)),
    );
  }
});

test('pages add up to one list, scores fall, and explanations add up', async () => {
  const random = new Random(2);
  const { index } = await randomIndex(random, 600, { reranker }, () => (random.chance(0.01) ? 'SKU-12345' : ''));
  for (let round = 0; round < 40; round++) {
    const query = randomText(random, 3) + random.pick(['', ' SKU-12345']);
    const method = random.pick(['auto', 'hybrid', 'bm25', 'vector']);
    const options = {
      method,
      ...(random.chance(0.6) && variations(random)),
      groupBy: random.pick([undefined, { field: 'shelf', limit: 9 }]),
    };
    const { hits } = await index.search(query, { ...options, limit: 360, explain: true });
    const pages = [];
    for (let offset = 0; offset < 360; offset += 60)
      pages.push(...(await index.search(query, { ...options, limit: 60, offset })).hits);
    expect(pages.map(({ id, score }) => [id, score])).toEqual(hits.map(({ id, score }) => [id, score]));
    expect(new Set(pages.map(({ id }) => id)).size).toBe(pages.length);
    const addsUp = ({ value, parts }) =>
      !parts || (Math.abs(parts.reduce((sum, part) => sum + part.value, 0) - value) < 1e-9 && parts.every(addsUp));
    expect(
      hits.filter((hit, i) => !addsUp(hit.explanation) || hit.score > (hits[i - 1]?.score ?? Infinity) + 1e-12),
    ).toEqual([]);
  }
});

test('a document that tops both legs tops the result, also when every cosine is high', async () => {
  const random = new Random(5);
  for (const crowding of [0, 9]) {
    const vector = () => random.vector(8).map((x) => x + crowding);
    const documents = Array.from({ length: 60 }, (_, i) => [`d${i}`, { text: randomText(random), vector: vector() }]);
    const index = await indexOf(Object.fromEntries(documents));
    for (let round = 0; round < 30; round++) {
      const query = randomText(random, 3);
      const [best] = await found(index, query, { method: 'bm25' });
      const near = documents.find(([id]) => id === best)[1].vector;
      for (const method of ['auto', 'hybrid'])
        expect((await found(index, query, { method, vector: near }))[0]).toBe(best);
    }
  }
});

test('rrf is the textbook formula over each leg', async () => {
  const documents = {
    a: { text: 'kettle kettle', vector: [0, 1] },
    b: { text: 'kettle lid', vector: [1, 1] },
    c: { text: 'lid', vector: [1, 0] },
  };
  const { hits } = await (await indexOf(documents)).search('kettle', {
    method: 'hybrid',
    vector: [1, 0],
    fusion: { type: 'rrf', k: 10 },
  });
  expect(hits.map(({ id, score }) => [id, score])).toEqual([
    ['a', 1 / 11 + 1 / 13],
    ['b', 1 / 12 + 1 / 12],
    ['c', 1 / 11],
  ]);
});

test('alpha runs from keywords alone to vectors alone', async () => {
  const index = await indexOf({ word: { text: 'kettle', vector: [0, 1] }, near: { text: 'pot', vector: [1, 0] } });
  const first = async (alpha) =>
    (await found(index, 'kettle', { vector: [1, 0], fusion: { type: 'blend', alpha } }))[0];
  expect([await first(0), await first(1)]).toEqual(['word', 'near']);
});

test('a floor on a leg drops its weak hits', async () => {
  const index = await indexOf({ a: { text: 'kettle', vector: [1, 0] }, b: { text: 'lid', vector: [1, 2] } });
  expect(await found(index, 'kettle', { vector: [1, 0], minScore: { vector: 0.5 } })).toEqual(['a']);
  expect(await found(index, 'kettle', { method: 'bm25', minScore: { bm25: 9 } })).toEqual([]);
});

test('diversity puts a different document before a near copy', async () => {
  const vectors = { a: [1, 0.2, 0], copy: [1, 0.21, 0], other: [1, 0, 0.9] };
  const index = await indexOf(
    Object.fromEntries(Object.entries(vectors).map(([id, vector]) => [id, { text: '', vector }])),
  );
  expect(await found(index, '', { vector: [1, 0, 0.2] })).toEqual(['a', 'copy', 'other']);
  expect(await found(index, '', { vector: [1, 0, 0.2], diversity: 0.6 })).toEqual(['a', 'other', 'copy']);
});

test('syntax binds the vector leg too', async () => {
  const embedder = wordEmbedder();
  const index = await indexOf({ a: 'copper kettle', b: 'iron kettle', c: 'kettle of copper' }, { embedder });
  expect(await found(index, '"copper kettle"', { syntax: true, method: 'vector' })).toEqual(['a']);
  expect(await found(index, 'kettle -copper', { syntax: true })).toEqual(['b']);
  expect(embedder.queries).toEqual(['copper kettle', 'kettle']);
});

describe('routing', () => {
  test('a bare identifier that the index holds does not wait for the model', async () => {
    const embedder = wordEmbedder();
    const index = await indexOf({ a: 'kettle SKU-12345', b: 'lid' }, { embedder });
    expect([await found(index, 'SKU-12345'), embedder.queries]).toEqual([['a'], []]);
  });

  test('a field of codes makes its values identifiers, whatever their shape', async () => {
    const documents = { a: { text: 'a plain pot', metadata: { sku: 'blue moon' } }, b: 'moon blue lamp' };
    const index = await indexOf(documents, { fields: { 'metadata.sku': { identifier: true, embed: false } } });
    const { hits, route } = await index.search('lamp blue moon');
    expect([hits[0].id, route.identifiers[0].kind]).toEqual(['a', 'field']);
  });

  test('a pattern sends its identifiers to one type of document first', async () => {
    const documents = {
      post: 'E1042 E1042',
      page: { text: 'E1042 means that the lid is open', metadata: { type: 'error' } },
    };
    const patterns = [{ kind: 'fault', pattern: /E\d{4}/, filter: { type: 'error' } }];
    expect(await found(await indexOf(documents), 'E1042')).toEqual(['post', 'page']);
    expect(await found(await indexOf(documents, { routing: { patterns } }), 'E1042')).toEqual(['page', 'post']);
  });
});

describe('a model that fails', () => {
  test.each([
    ['throws', () => Promise.reject(new Error('no GPU')), /no GPU/],
    ['hangs', () => new Promise(() => {}), /within 20 ms/],
    ['returns nonsense', async () => [Number.NaN], /vector/],
  ])('and %s leaves auto with keyword results', async (_, embedQuery, cause) => {
    const index = await indexOf(
      { a: 'kettle', b: 'lid' },
      { embedder: { ...wordEmbedder(), embedQuery }, embedTimeout: 20 },
    );
    const { hits, degraded, route } = await index.search('a kettle');
    expect([hits.map(({ id }) => id), degraded, route.weights]).toEqual([['a'], expect.stringMatching(cause), [1, 0]]);
  });

  test('fails a search that asked for vectors by name', async () => {
    const index = await indexOf(
      { a: 'kettle' },
      { embedder: { ...wordEmbedder(), embedQuery: () => Promise.reject(new Error('x')) } },
    );
    await expect(index.search('kettle', { method: 'vector' })).rejects.toEqual(code('MODEL_FAILED'));
    await expect((await indexOf({ a: 'kettle' })).search('kettle', { method: 'vector' })).rejects.toEqual(
      code('EMBEDDER_REQUIRED'),
    );
  });

  test('can be cancelled', async () => {
    const index = await indexOf(
      { a: 'kettle' },
      { embedder: { ...wordEmbedder(), embedQuery: () => new Promise(() => {}) } },
    );
    await expect(index.search('kettle', { signal: AbortSignal.timeout(5) })).rejects.toMatchObject({
      name: 'TimeoutError',
    });
  });
});

test('a document that waits for its vector gets little of that leg for matching part of a query', async () => {
  const index = await indexOf(
    { old: 'river otter', other: 'iron lid' },
    { embedder: wordEmbedder(), embedding: 'manual' },
  );
  await index.embedPending();
  await index.upsert([{ id: 'new', text: 'kettle kettle' }]);
  const { hits } = await index.search('otter kettle stove', { method: 'hybrid', explain: true });
  const { parts } = hits.find(({ id }) => id === 'new').explanation;
  expect(parts.find(({ label }) => label === 'not yet embedded').value).toBeLessThan(0.55 / 6);
});

test('a document that waits for its vector is found, and not punished', async () => {
  const index = await indexOf(
    { old: 'copper lid and kettle stand', other: 'river otter' },
    { embedder: wordEmbedder(), embedding: 'manual' },
  );
  await index.embedPending();
  await index.upsert([{ id: 'new', text: 'copper kettle' }]);
  const { hits, embedded } = await index.search('copper kettle');
  expect([hits[0].id, embedded]).toEqual(['new', { done: 2, total: 3 }]);
});
