import { copyFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { documentsIn, idsFound, indexAt, toyEmbedder } from '../testing/indexes.ts';
import { scratchPath } from '../testing/stores.ts';

const LONG = 'Die Häuser stehen am Fluss. '.repeat(20);

// The file stands for users' indexes. If this test fails, change the code and never the file.
it('opens an index of format 1, searches it and writes to it', async () => {
  const path = scratchPath();
  copyFileSync(new URL('../testing/fixtures/format-1.db', import.meta.url), path);
  const index = await indexAt(path);
  await index.check();
  expect(await documentsIn(index)).toMatchObject([
    { id: 'guide.md#1', title: 'Stadt', text: LONG, source: 'guide.md', location: { headings: ['Stadt'], line: 3 } },
    { id: 'odd', text: 'NUL \0 and half \ud83d', metadata: { at: new Date('2024-03-01'), tags: ['a', null] } },
    { id: 'own', text: 'KX-200' },
  ]);
  expect(await index.sources()).toEqual([{ source: 'guide.md', fingerprint: 'v1' }]);
  expect(await index.status()).toMatchObject({
    embedded: 3,
    settings: { model: 'toy', dimensions: 8, language: 'de', ranking: { k1: 1.2 } },
  });
  expect(await idsFound(index, 'Haus', { method: 'bm25' })).toEqual(['guide.md#1']);
  const vectors = { own: [1, 0, 0, 0, 0, 0, 0, -1], odd: await toyEmbedder().embedQuery('NUL \0 and half \ud83d') };
  for (const [id, vector] of Object.entries(vectors)) {
    const [best] = (await index.search('', { method: 'vector', vector })).hits;
    expect(best).toMatchObject({ id, scores: { vector: expect.closeTo(1, 5) } });
  }
  expect(await index.upsert([{ id: 'copy', title: 'Stadt', text: LONG }])).toMatchObject({ added: 1, embedded: 0 });
  await index.check();
});
