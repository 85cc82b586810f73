import { expect, it } from 'vitest';
import { HybridIndex } from '../hybrid-index.ts';

const embedderOf = (model) => ({
  model,
  embedQuery: async () => [1, 0],
  embedDocuments: async (texts) => texts.map(() => [1, 0]),
});

async function indexOf(id, options) {
  const index = await HybridIndex.open(options);
  await index.upsert([{ id, text: 'sofa' }]);
  return index;
}

it('keeps the settings of a target that has documents, and tells it what made the vectors', async () => {
  const source = await indexOf('a', { language: 'de', synonyms: [['tv', 'telly']], embedder: embedderOf('m') });
  const own = { language: 'en', synonyms: [['couch', 'sofa']] };
  const target = await indexOf('b', own);
  await source.copyTo(target);
  expect((await target.status()).settings).toEqual({ ...own, model: 'm', dimensions: 2 });
  expect((await target.search('couch', { method: 'bm25' })).hits.map(({ id }) => id)).toEqual(['a', 'b']);
});

it.each([
  [{ fields: { 'metadata.brand': {} } }, /made from title, text, and the target embeds title, text, metadata\.brand/],
  [{ embedder: embedderOf('other'), embedding: 'manual' }, /embeds with "other".*from "m"/],
])('refuses vectors that the target would not have made', async (options, message) => {
  const [source, target] = [await indexOf('a', { embedder: embedderOf('m') }), await indexOf('b', options)];
  const before = await target.status();
  await expect(source.copyTo(target)).rejects.toThrow(message);
  expect(await target.status()).toEqual(before);
});

it.each([
  ['other fields', { embedder: embedderOf('m') }, { fields: { 'metadata.brand': {} } }],
  ['another embedder', { embedder: embedderOf('m') }, { embedder: embedderOf('other') }],
  [
    'another embedder, before any vector',
    { embedder: embedderOf('m'), embedding: 'manual' },
    { embedder: embedderOf('other') },
  ],
])('refuses an empty target with %s, and leaves it usable', async (_, ours, theirs) => {
  const [source, target] = [await indexOf('a', ours), await HybridIndex.open(theirs)];
  const before = await target.status();
  await expect(source.copyTo(target)).rejects.toMatchObject({ code: 'MODEL_MISMATCH' });
  expect(await target.status()).toEqual(before);
  expect((await target.upsert([{ id: 'b', text: 'chair' }])).added).toBe(1);
});

it("does not file supplied vectors under an empty target's model", async () => {
  const [source, target] = [await HybridIndex.open(), await HybridIndex.open({ embedder: embedderOf('m') })];
  await source.upsert([{ id: 'a', text: 'sofa', vector: [0, 1] }]);
  await expect(source.copyTo(target)).rejects.toThrow(/embeds with "m"/);
});

it('refuses an id that another source holds, unless it moved between the sources copied', async () => {
  const holding = (source, text) => ({ source, fingerprint: text, documents: [{ id: 'a', text }] });
  const [source, target] = [await HybridIndex.open(), await HybridIndex.open()];
  await source.replaceSources([holding('new', 'sofa')]);
  await target.replaceSources([holding('old', 'chair')]);
  await expect(source.copyTo(target)).rejects.toThrow(/"a" is held by "old"/);
  expect(await target.get('a')).toMatchObject({ text: 'chair' });
  await source.replaceSources([{ source: 'old', fingerprint: 'emptied', documents: [] }]);
  expect((await source.copyTo(target)).updated).toBe(1);
});
