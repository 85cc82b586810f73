import { readFileSync } from 'node:fs';
import { Random } from '@hybrid/testkit';
import { expect, test, vi } from 'vitest';
import { HybridIndex } from './index.ts';
import { wordEmbedder } from './testing/embedders.ts';
import { code, found, indexOf, randomText } from './testing/indexes.ts';

test('upsert says what it did, and never embeds the same text twice', async () => {
  const embedder = wordEmbedder();
  const index = await indexOf({ a: 'kettle', b: 'lid', c: 'stove' }, { embedder });
  const again = [
    { id: 'a', text: 'kettle' },
    { id: 'b', text: 'lid', metadata: { n: 1 } },
    { id: 'c', text: 'oven' },
    { id: 'd', text: 'kettle' },
  ];
  expect(await index.upsert(again)).toEqual({ added: 1, updated: 2, unchanged: 1, removed: 0, embedded: 1 });
  expect(embedder.texts).toEqual(['kettle', 'lid', 'stove', 'oven']);
});

test('any history gives the results of a fresh index', async () => {
  const random = new Random(1);
  let index = await HybridIndex.open({ embedder: wordEmbedder() });
  const live = new Map();
  for (let round = 0; round < 25; round++) {
    const batch = Array.from({ length: random.pick([1, 150]) }, () => ({
      id: `d${random.int(0, 200)}`,
      text: randomText(random),
    }));
    await index.upsert(batch);
    for (const document of batch) live.set(document.id, document);
    const gone = [...live.keys()].filter(() => round === 10 || random.chance(0.1));
    await index.delete(gone);
    for (const id of gone) live.delete(id);
    if (round % 6 === 0) index = await HybridIndex.load(await index.save(), { embedder: wordEmbedder() });
    const fresh = await HybridIndex.open({ embedder: wordEmbedder() });
    await fresh.upsert(random.shuffled([...live.values()]));
    const query = randomText(random, 3);
    for (const method of ['auto', 'bm25', 'vector']) {
      expect(await index.search(query, { method })).toEqual(await fresh.search(query, { method }));
    }
  }
});

test('bad input is refused with a code, and leaves the index as it was', async () => {
  const index = await indexOf({ a: { text: 'kettle', vector: [1, 0] } });
  const good = { id: 'b', text: 'kettle' };
  for (const [bad, expected] of [
    [{ text: 'x' }, 'INVALID_DOCUMENT'],
    [{ id: 'c', text: 'x', body: 'y' }, 'INVALID_DOCUMENT'],
    [{ id: 'c', text: 'x', vector: [1, 2, 3] }, 'DIMENSION_MISMATCH'],
    [{ id: 'c', text: 'x', vector: [1, Number.NaN] }, 'INVALID_VECTOR'],
    [{ id: 'c'.repeat(2000), text: 'x' }, 'LIMIT_EXCEEDED'],
  ]) {
    await expect(index.upsert([good, bad])).rejects.toEqual(code(expected));
  }
  for (const [options, expected] of [
    [{ method: 'magic' }, 'INVALID_OPTION'],
    [{ limt: 3 }, 'INVALID_OPTION'],
    [{ rerank: true }, 'INVALID_OPTION'],
    [{ vector: [1] }, 'DIMENSION_MISMATCH'],
    [{ offset: 9999, limit: 2 }, 'LIMIT_EXCEEDED'],
  ]) {
    await expect(index.search('kettle', options)).rejects.toEqual(code(expected));
  }
  await expect(HybridIndex.open({ language: 'xx' })).rejects.toEqual(code('INVALID_OPTION'));
  expect(await found(index, 'kettle')).toEqual(['a']);
  await index.close();
  await expect(index.search('kettle')).rejects.toEqual(code('CLOSED'));
});

test('a zero vector never ranks first, and ids may be any text', async () => {
  const index = await HybridIndex.open();
  await index.upsert([
    { id: 'constructor', text: '', vector: [0, 0] },
    { id: '__proto__', text: '', vector: [-1, 0.1] },
  ]);
  expect((await found(index, '', { vector: [1, 0] }))[0]).toBe('__proto__');
});

test('what goes in and comes out is a copy', async () => {
  const metadata = { tags: ['a'] };
  const index = await indexOf({ a: { text: 'kettle', metadata } });
  metadata.tags.push('b');
  (await index.search('kettle')).hits[0].document.metadata.tags.push('c');
  expect((await index.get('a')).metadata).toEqual({ tags: ['a'] });
});

test('patch merges metadata, list pages by cursor, and a source is replaced whole', async () => {
  const index = await HybridIndex.open();
  await index.replaceSource(
    'guide',
    ['a', 'b', 'c'].map((id) => ({ id, text: id, metadata: { n: 1, old: true } })),
  );
  await index.patch('a', { n: 2, old: null });
  expect(await found(index, '', { filter: { n: 2, old: { $exists: false } } })).toEqual(['a']);
  const { cursor } = await index.list({ limit: 2 });
  expect(await index.list({ cursor })).toMatchObject({ documents: [{ id: 'c' }] });
  expect(await index.replaceSource('guide', [{ id: 'a', text: 'short' }])).toMatchObject({ updated: 1, removed: 2 });
});

test('background embedding catches up by itself', async () => {
  const index = await indexOf({ a: 'kettle' }, { embedder: wordEmbedder(), embedding: 'background' });
  await vi.waitFor(async () => expect(await index.status()).toMatchObject({ documents: 1, embedded: 1 }));
  await index.close();
});

test('a big upsert lets the event loop turn, and searches meanwhile', async () => {
  const random = new Random(2);
  const index = await HybridIndex.open();
  let done = false;
  const writing = index
    .upsert(Array.from({ length: 20_000 }, (_, i) => ({ id: `d${i}`, text: randomText(random, 60) })))
    .then(() => {
      done = true;
    });
  let searches = 0;
  for (; !done; searches++) {
    await new Promise(setImmediate);
    await index.search('kettle');
  }
  await writing;
  expect(searches).toBeGreaterThan(3);
});

test('language loads its stemmer', async () => {
  expect(await found(await indexOf({ a: 'las devoluciones' }, { language: 'es' }), 'devolución')).toEqual(['a']);
});

test('another language or other fields rebuild the index in memory, also after a load', async () => {
  const index = await HybridIndex.load(await (await indexOf({ a: 'Häuser', gone: 'Haus' })).save());
  await index.delete(['gone']);
  await index.upsert([{ id: 'b', text: 'x', metadata: { tag: 'Haus' } }]);
  await index.configure({ language: 'de' });
  expect(await found(index, 'Haus')).toEqual(['a']);
  await index.configure({ language: 'en', fields: { 'metadata.tag': {} } });
  expect(await found(index, 'Haus')).toEqual(['b']);
});

test('saved bytes of format 1 still open', async () => {
  const bytes = readFileSync(new URL('fixtures/format-1.bin', import.meta.url));
  const index = await HybridIndex.load(bytes);
  expect(await index.get('kettle')).toEqual({
    id: 'kettle',
    title: 'Kettle',
    text: 'SKU-12345',
    source: 'shop',
    metadata: { added: new Date(5) },
  });
  expect([await found(index, 'pot'), await found(index, '', { vector: [0, 1] })]).toEqual([
    ['kettle'],
    ['lid', 'kettle'],
  ]);
  await expect(HybridIndex.load(bytes.subarray(0, -8))).rejects.toEqual(code('DAMAGED'));
});
