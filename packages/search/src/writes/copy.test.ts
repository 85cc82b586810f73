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
