import { Random } from '@hybrid/testkit';
import { describe, expect, it, vi } from 'vitest';
import { sqliteStore } from './index.ts';
import { nextWrite, wordsFrom } from './testing/history.ts';
import { documentsIn, expectLikeFresh, idsFound, indexAt, toyEmbedder } from './testing/indexes.ts';
import { coded, runSql, scratchPath } from './testing/stores.ts';

const SEEDS = Array.from({ length: Number(process.env.HYBRID_HISTORIES ?? 1) }, (_, i) => i + 1);

it.each(SEEDS)('after history %i, writers and a reader all rank as a fresh index does', async (seed) => {
  const random = new Random(seed);
  const path = scratchPath();
  const writers = [await indexAt(path), await indexAt(path)];
  const reader = await indexAt(path, { readOnly: true });
  let documents = [];
  for (let step = 0; step < 50; step++) {
    const { call, after } = nextWrite(random, documents);
    const turn = random.int(0, 1);
    await writers[turn][call[0]](call[1]);
    documents = after;
    if (random.chance(0.25)) writers[turn] = await writers[turn].close().then(() => indexAt(path));
    // The reader looks seldom, so that it sometimes falls behind the removals that the store still knows of.
    const index = random.chance(0.15) ? reader : random.pick(writers);
    expect(await documentsIn(index), `step ${step}`).toEqual(documents);
    await expectLikeFresh(index, documents, wordsFrom(random, 3));
  }
  await reader.check();
});

const SHOP = Array.from({ length: 600 }, (_, n) => ({ id: `p${n}`, text: `lamp number ${n}`, metadata: { n } }));

async function savedShop(options = {}) {
  const path = scratchPath();
  const index = await indexAt(path, options);
  await index.upsert(SHOP);
  await index.close();
  return path;
}

describe('reopening', () => {
  it('reads no documents and embeds nothing again', async () => {
    const [store, embedder] = [sqliteStore(await savedShop()), toyEmbedder()];
    const [changes, embed] = [vi.spyOn(store, 'changes'), vi.spyOn(embedder, 'embedDocuments')];
    const index = await indexAt(store.path, { store, embedder });
    await expectLikeFresh(index, SHOP, 'lamp 7');
    expect(changes.mock.results.flatMap(({ value }) => value)).toEqual([]);
    expect(await index.upsert(SHOP)).toMatchObject({ unchanged: SHOP.length });
    await index.patch([{ id: 'p1', metadata: { price: 5 } }]);
    expect((await index.get('p1')).metadata).toEqual({ n: 1, price: 5 });
    expect(embed).not.toHaveBeenCalled();
  });

  it.each([
    'DELETE FROM cache',
    'UPDATE cache SET bytes = zeroblob(length(bytes))',
    "UPDATE cache SET bytes = substr(bytes, 1, 64) WHERE name LIKE 'vectors%'",
    "UPDATE cache SET start = -1 WHERE name LIKE 'keywords%' AND start = 0",
  ])('rebuilds the indexes after %s', async (sql) => {
    const path = await savedShop();
    runSql(path, sql);
    await expectLikeFresh(await indexAt(path), SHOP, 'lamp 7');
  });

  it('remembers the model, the language and the ranking', async () => {
    const settings = { language: 'de', ranking: { k1: 0.9 } };
    const index = await indexAt(await savedShop(settings), { embedder: undefined });
    expect((await index.status()).settings).toMatchObject({ ...settings, model: 'toy', dimensions: 8 });
    await index.upsert([{ id: 'de', text: 'Häuser' }]);
    expect(await idsFound(index, 'Haus')).toEqual(['de']);
  });

  it('lists every document once by cursor, with writes between the pages', async () => {
    const index = await indexAt(await savedShop());
    const first = await index.list({ limit: 400 });
    await index.delete([first.documents.at(-1).id]);
    const second = await index.list({ limit: 400, cursor: first.cursor });
    expect([...first.documents, ...second.documents].map(({ id }) => id)).toEqual(SHOP.map(({ id }) => id).sort());
    expect(second.cursor).toBeUndefined();
  });
});

it('keeps nothing of a batch whose last document is refused', async () => {
  const index = await indexAt(await savedShop());
  const changed = SHOP.map((document) => ({ ...document, text: 'chair' }));
  const batch = [...changed, { id: 'z', text: 'chair', vector: [1, 2] }];
  await expect(index.upsert(batch)).rejects.toMatchObject(coded('DIMENSION_MISMATCH'));
  await expectLikeFresh(index, SHOP, 'chair lamp 7');
  await index.check();
});
