import { expect, test } from 'vitest';
import { wordEmbedder } from '../testing/embedders.ts';
import { found, indexOf } from '../testing/indexes.ts';

const UUID = '123e4567-e89b-12d3-a456-426614174000';

test('an identifier of many parts is held by a document that has it inside a longer one', async () => {
  const index = await indexOf({ near: UUID.replace(/0$/, '1'), url: `GET /users/${UUID}/orders was slow` });
  const { hits, route } = await index.search(UUID);
  expect([hits[0].id, route.identifiers[0].guaranteed]).toEqual(['url', true]);
});

test('a shortened hash finds the whole one', async () => {
  const index = await indexOf({ a: 'commit 9303b71', b: 'commit 9303a71f0c2d4e5b6a79809303a71f0c2d4e5b6a' });
  expect((await found(index, '9303a71'))[0]).toBe('b');
});

test('holders obey `fields`, and `match` when there are only keywords', async () => {
  const index = await indexOf({ a: { title: 'Error 502', text: 'gateway' }, b: 'error 502 database' });
  expect(await found(index, 'error 502', { fields: ['title'] })).toEqual(['a']);
  expect(await found(index, 'error 502 database', { match: 'all' })).toEqual(['b']);
});

test('a leg with no weight brings no hits', async () => {
  const index = await indexOf({ a: 'copper kettle', b: 'river otter' }, { embedder: wordEmbedder() });
  for (const fusion of [
    { type: 'blend', alpha: 0 },
    { type: 'rrf', weights: [1, 0] },
  ]) {
    expect(await found(index, 'kettle', { fusion })).toEqual(['a']);
    expect((await index.search('kettle', { fusion, count: true })).count).toBe(1);
  }
});

test.each([
  ['kett', { prefix: true }],
  ['ketle', { typos: true }],
  ['zorb', {}],
])('%s is no unknown word when something stands in for it', async (query, options) => {
  const index = await indexOf(
    { a: 'copper kettle', b: 'river otter' },
    { embedder: wordEmbedder(), synonyms: [['zorb', 'kettle']] },
  );
  const { route, hits } = await index.search(query, { ...options, explain: true });
  expect(route.weights).toEqual((await index.search('kettle')).route.weights);
  const { inputs } = hits.find(({ id }) => id === 'a').explanation.parts.find(({ label }) => label === 'bm25');
  expect(inputs.fullMarks).toBe(inputs.score);
});

test('grouped pages agree when some hits hold only one of the identifiers', async () => {
  const kettles = Array.from({ length: 60 }, (_, i) => ({ text: `kettle ${'x '.repeat(i)}`, metadata: { g: i >> 2 } }));
  const others = Array.from({ length: 200 }, () => 'other');
  const index = await indexOf({ ...[...kettles, ...others], h: `SKU-1001 ${'y '.repeat(90)}`, i: 'SKU-1002' });
  const page = (offset, limit) =>
    found(index, `${'kettle '.repeat(16)} SKU-1001 SKU-1002`, { groupBy: 'g', offset, limit });
  const pages = await Promise.all([0, 2, 4, 6, 8, 10].map((offset) => page(offset, 2)));
  expect(pages.flat()).toEqual(await page(0, 12));
});

test('documents whose value is null are not one group', async () => {
  const document = { text: 'kettle', metadata: { g: null } };
  const { hits, count } = await (await indexOf({ a: document, b: document })).search('kettle', {
    groupBy: 'g',
    count: true,
  });
  expect([hits.length, count]).toEqual([2, 2]);
});

test('the model reads a corrected word beside the typed one', async () => {
  const embedder = wordEmbedder();
  await (await indexOf({ a: 'copper kettle' }, { embedder })).search('ketle', { typos: true });
  expect(embedder.queries).toEqual(['ketle kettle']);
});

test('a search finds the old sections of a source or the new ones, whenever the write lands', async () => {
  const index = await indexOf({}, { embedder: wordEmbedder() });
  const write = (version) =>
    index.replaceSource(
      's',
      ['a', 'b'].map((id) => ({ id: id + version, text: 'kettle' })),
    );
  await write(0);
  for (let version = 1; version < 4; version++) {
    let done = false;
    const searches = [];
    const writing = write(version).finally(() => {
      done = true;
    });
    while (!done && searches.length < 300) await searches.push(found(index, 'kettle'));
    await writing;
    for (const ids of await Promise.all(searches)) expect(ids).toEqual([`a${ids[0]?.[1]}`, `b${ids[0]?.[1]}`]);
  }
});
