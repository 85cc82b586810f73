import { parseFilter, satisfies } from '@hybrid/core';
import { Random } from '@hybrid/testkit';
import { describe, expect, test } from 'vitest';
import { HybridIndex } from '../index.ts';
import { wordEmbedder } from '../testing/embedders.ts';
import { code, found, indexOf, randomText } from '../testing/indexes.ts';

const SHOP = {
  a: {
    text: 'copper kettle',
    source: 'x',
    metadata: { brand: 'Ash', price: 30, tags: ['red', 'big'], added: new Date('2024-01-01') },
  },
  b: {
    text: 'iron kettle',
    source: 'x',
    metadata: { brand: 'Ash', price: 10, stock: true, added: new Date('2026-01-01') },
  },
  c: { text: 'steel kettle', source: 'y', metadata: { brand: 'Elm', price: 20, tags: ['red'] } },
  d: { text: 'wool socks', metadata: { brand: 'Elm', price: 2 } },
};

test('indexed filters agree with testing each document, through updates and deletes', async () => {
  const random = new Random(1);
  const value = () => random.pick([0, 1, 2.5, -1, 'a', 'b', '', true, false, null, new Date(5), '2024-01-01']);
  const field = () => random.pick([value(), value(), [value(), value()], [], undefined]);
  const test = () =>
    random.pick([
      value,
      () => ({ [random.pick(['$eq', '$ne'])]: value() }),
      () => ({ [random.pick(['$gt', '$gte', '$lt', '$lte'])]: random.pick([0, 1, 'a', new Date(5)]) }),
      () => ({ [random.pick(['$in', '$nin'])]: [value(), value()] }),
      () => ({ $exists: random.chance(0.5) }),
    ])();
  const filter = (depth) =>
    random.pick([
      () => ({ [random.pick(['x', 'n.y'])]: test() }),
      () => ({ $contains: random.pick(['ettl', 'r k', 'Iron', 'n l', 'd']) }),
      ...(depth > 0
        ? [
            () => ({ [random.pick(['$and', '$or'])]: [filter(depth - 1), filter(depth - 1)] }),
            () => ({ $not: filter(depth - 1) }),
          ]
        : []),
    ])();
  const [index, live] = [await HybridIndex.open(), new Map()];
  for (let round = 0; round < 40; round++) {
    const batch = Array.from({ length: random.int(1, 60) }, () => ({
      id: `d${random.int(0, 99)}`,
      text: randomText(random, 4),
      metadata: { x: field(), n: { y: field() } },
    }));
    await index.upsert(batch);
    for (const document of batch) live.set(document.id, document);
    await index.delete([`d${round}`]);
    live.delete(`d${round}`);
    for (let i = 0; i < 15; i++) {
      const chosen = filter(2);
      const expected = [...live.values()]
        .filter((document) => satisfies(document, parseFilter(chosen)))
        .map(({ id }) => id);
      expect(await found(index, '', { filter: chosen, limit: 100 }), JSON.stringify(chosen)).toEqual(expected.sort());
    }
  }
});

test.each(['auto', 'hybrid', 'bm25', 'vector'])('a filter applies before the top k under %s', async (method) => {
  const documents = Array.from({ length: 400 }, (_, i) => [
    `d${i}`,
    { text: i < 3 ? 'kettle among other words' : 'kettle', metadata: { i } },
  ]);
  const index = await indexOf(Object.fromEntries(documents), { embedder: wordEmbedder() });
  expect(await found(index, 'kettle', { method, limit: 8, filter: { i: { $lt: 3 } } })).toEqual(['d0', 'd1', 'd2']);
});

test('undefined in a filter, and deleting by an empty one, never mean everything', async () => {
  const index = await indexOf(SHOP);
  await expect(index.search('kettle', { filter: { brand: undefined } })).rejects.toEqual(code('INVALID_FILTER'));
  await expect(index.deleteWhere({})).rejects.toEqual(code('INVALID_FILTER'));
  expect(await index.deleteWhere({ price: { $lt: 15 } })).toMatchObject({ removed: 2 });
});

test('facets, the count and sorting share one set of matches', async () => {
  const facets = [
    { field: 'brand', ignoreOwnFilter: true },
    'tags',
    { field: 'price', ranges: [{ to: 30 }, { from: 30 }] },
  ];
  const result = await (await indexOf(SHOP)).search('kettle', {
    filter: { brand: 'Ash' },
    facets,
    count: true,
    sort: { field: 'price' },
  });
  expect([result.hits.map(({ id }) => id), result.count]).toEqual([['b', 'a'], 2]);
  expect(result.facets).toEqual({
    brand: [
      { value: 'Ash', count: 2 },
      { value: 'Elm', count: 1 },
    ],
    tags: [
      { value: 'big', count: 1 },
      { value: 'red', count: 1 },
    ],
    price: [
      { to: 30, count: 1 },
      { from: 30, count: 1 },
    ],
  });
});

test('the count is the number of hits on all pages', async () => {
  const random = new Random(3);
  const documents = Array.from({ length: 300 }, (_, i) => [
    `d${i}`,
    { text: randomText(random), source: `s${i % 50}` },
  ]);
  const index = await indexOf(Object.fromEntries(documents), { embedder: wordEmbedder() });
  for (const method of ['auto', 'bm25', 'vector']) {
    for (const groupBy of [undefined, '$source']) {
      const { hits, count } = await index.search('otter lamp', { method, groupBy, count: true, limit: 300 });
      expect([hits.length > 0, hits.length]).toEqual([true, count]);
    }
  }
});

test('an empty query browses with a filter, and finds nothing without', async () => {
  const index = await indexOf(SHOP, { embedder: wordEmbedder() });
  expect(await found(index, '', { filter: { brand: 'Elm' }, sort: { field: 'price', order: 'desc' } })).toEqual([
    'c',
    'd',
  ]);
  expect(await found(index, ' ')).toEqual([]);
});

test('grouping keeps the best of each source', async () => {
  const { hits } = await (await indexOf(SHOP)).search('iron kettle socks', { groupBy: '$source' });
  expect(hits.map(({ id, group }) => [id, group])).toEqual([
    ['b', 'x'],
    ['d', undefined],
    ['c', 'y'],
  ]);
});

test.each([
  [{ type: 'filter', filter: { stock: true } }, 'b'],
  [{ type: 'popularity', field: 'price', pivot: 20 }, 'a'],
  [{ type: 'recency', field: 'added', halfLifeDays: 100, now: '2026-02-01' }, 'b'],
])('a boost reorders equal matches: %j', async (boost, first) => {
  expect((await found(await indexOf(SHOP), 'kettle', { boosts: [boost] }))[0]).toBe(first);
});

test('prefixes, typos, synonyms, fields and highlights work through the index', async () => {
  const index = await indexOf(
    { ...SHOP, e: { title: 'Copper', text: 'A pan.' } },
    { synonyms: [['socks', 'hosiery']] },
  );
  expect(await found(index, 'wool so', { prefix: true, match: 'all' })).toEqual(['d']);
  expect(await index.search('wool sokcs', { typos: true })).toMatchObject({
    suggestion: 'wool socks',
    corrections: [{ from: 'sokcs', to: 'socks' }],
  });
  expect(await found(index, 'hosiery')).toEqual(['d']);
  await index.setSynonyms([]);
  expect(await found(index, 'hosiery')).toEqual([]);
  const { hits } = await index.search('copper', { fields: ['title'], highlight: true });
  expect(hits).toMatchObject([{ id: 'e', highlights: { title: [{ start: 0, end: 6 }] }, snippet: { text: 'A pan.' } }]);
  expect(await index.complete('s', { filter: { price: 2 } })).toEqual([{ text: 'socks', count: 1 }]);
});

describe('a scope', () => {
  test('answers exactly as an index of its own documents would', async () => {
    const random = new Random(4);
    const secrets = [
      'SKU-12345',
      'SKU-12346',
      'kettles',
      'kettling',
      'zeppelin',
      'Retrieval Augmented Generation (RAG)',
    ];
    const documents = Array.from({ length: 200 }, (_, i) => {
      const tenant = i % 3 ? 'them' : 'us';
      return {
        id: `d${i}`,
        text: `${randomText(random)} ${tenant === 'us' ? 'SKU-12349' : random.pick(secrets)}`,
        metadata: { tenant, n: i % 7 },
      };
    });
    const [shared, alone] = [
      await HybridIndex.open({ embedder: wordEmbedder() }),
      await HybridIndex.open({ embedder: wordEmbedder() }),
    ];
    await shared.upsert(documents);
    await alone.upsert(documents.filter(({ metadata }) => metadata.tenant === 'us'));
    const view = shared.scope({ tenant: 'us' });
    const untimed = ({ timings, ...result }) => result;
    for (const query of [
      'SKU-12345',
      'sku 12346 lid',
      'zepelin',
      'zep',
      'kettl',
      'kettli',
      'What is RAG?',
      'copper kettle',
      '',
    ]) {
      for (const options of [{}, { prefix: true }, { typos: true }, { facets: ['tenant', 'n'], count: true }]) {
        const asked = { ...options, explain: true, highlight: true };
        expect(untimed(await view.search(query, asked))).toEqual(untimed(await alone.search(query, asked)));
      }
      expect(await view.complete(query)).toEqual(await alone.complete(query));
    }
    expect(await view.list({ limit: 5 })).toEqual(await alone.list({ limit: 5 }));
  });

  test('cannot read or change a document outside it', async () => {
    const index = await indexOf(SHOP);
    const view = index.scope({ brand: 'Elm' });
    expect(await view.get('a')).toBeUndefined();
    await expect(view.similar('a')).rejects.toEqual(code('NOT_FOUND'));
    await expect(view.patch('a', { price: 0 })).rejects.toEqual(code('NOT_FOUND'));
    await expect(view.patch('c', { brand: 'Ash' })).rejects.toEqual(code('OUT_OF_SCOPE'));
    await expect(view.upsert([{ id: 'a', text: '', metadata: { brand: 'Elm' } }])).rejects.toEqual(
      code('OUT_OF_SCOPE'),
    );
    await expect(view.upsert([{ id: 'new', text: '' }])).rejects.toEqual(code('OUT_OF_SCOPE'));
    await view.delete(['a']);
    await view.replaceSource('x', []);
    await view.deleteWhere({ price: { $gt: 5 } });
    expect((await index.list()).documents.map(({ id }) => id)).toEqual(['a', 'b', 'd']);
  });
});
