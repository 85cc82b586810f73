import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { HybridIndex } from '@hybrid/search';
import { sqliteStore } from '@hybrid/sqlite';
import { scratchFolder } from '@hybrid/testkit';
import { expect, test } from 'vitest';
import { gatedEmbedder, HELP, serving } from '../testing/serving.ts';

const code = (code) => ({ name: 'HybridError', code });

test('indexes are created, configured, kept over a restart and dropped', async () => {
  const { client, send, folder, close } = await serving();
  expect((await send('PUT /indexes/shop')).status).toBe(201);
  await client.index('shop').upsert(HELP);
  expect(await send('PUT /indexes/shop', { json: { language: 'en' } })).toMatchObject({
    status: 200,
    json: { documents: 3 },
  });
  await client.index('shop').setSynonyms([['teapot', 'kettle']]);
  await expect(client.createIndex('bad', { language: 'nonsense' })).rejects.toMatchObject({ name: 'HybridError' });
  await close();

  const again = await serving({ data: folder });
  expect(await again.client.indexes()).toEqual(['default', 'shop']);
  expect((await again.client.index('shop').search('teapot')).hits).toMatchObject([{ id: 'kettle' }]);
  await again.client.index('shop').check();
  await again.client.dropIndex('shop');
  await expect(again.client.index('shop').get('kettle')).rejects.toMatchObject(code('NOT_FOUND'));
  expect(readdirSync(folder).filter((file) => !file.startsWith('default.db'))).toEqual([]);
});

test('an index that has only settings still gets its embedder after a restart', async () => {
  const first = await serving();
  await first.client.createIndex('empty', { language: 'en' });
  await first.index.upsert(HELP);
  await (await first.client.createIndex('emptied')).upsert(HELP);
  await first.client.index('emptied').delete(HELP.map(({ id }) => id));
  await first.close();

  const embedder = ({ isNew }) => (isNew ? gatedEmbedder() : undefined);
  const { client } = await serving({ data: first.folder, embedder });
  expect((await client.index('empty').status()).embedder).toBe('gated');
  for (const name of ['default', 'emptied']) expect((await client.index(name).status()).embedder).toBeUndefined();
});

test("the server's settings do not replace those of an index in the data folder", async () => {
  const first = await serving({ language: 'en' });
  await first.client.createIndex('german', { language: 'de' });
  await first.close();

  const synonyms = [['teapot', 'kettle']];
  const { client } = await serving({ data: first.folder, language: 'fr', synonyms });
  expect((await client.index('german').status()).settings).toEqual({ language: 'de', synonyms });
  expect((await (await client.createIndex('new')).status()).settings).toEqual({ language: 'fr', synonyms });
});

test('a data folder that cannot be used stops the start, with a code', async () => {
  const path = join(scratchFolder(), 'data');
  await expect(serving({ data: path, readOnly: true })).rejects.toMatchObject(code('FILE_UNREADABLE'));
  await writeFile(path, '');
  await expect(serving({ data: path })).rejects.toMatchObject(code('FILE_UNREADABLE'));
});

test("an error names an index's file without its folder", async () => {
  const { send, folder } = await serving();
  writeFileSync(join(folder, 'broken.db'), 'not an index');
  const { json } = await send('GET /indexes/broken/search?query=a');
  expect(json).toMatchObject({ code: 'DAMAGED', problem: expect.stringMatching(/^"broken.db" is damaged/) });
});

test('a name cannot leave the data folder', async () => {
  const outer = scratchFolder();
  const { send } = await serving({ data: join(outer, 'data') });
  for (const name of ['..%2Fx', '..%5Cx', '..', 'a.b', 'a%00', 'a%0A', 'Upper', '-a', 'a'.repeat(65), '']) {
    for (const method of ['PUT', 'GET', 'DELETE']) expect((await send(`${method} /indexes/${name}`)).status).toBe(400);
  }
  expect(readdirSync(outer, { recursive: true })).toEqual(['data']);
});

test('a file is served as `default`, shows what others write to it, and cannot be dropped', async () => {
  const db = join(scratchFolder(), 'one.db');
  const { client, index } = await serving({ db });
  const other = await HybridIndex.open({ store: sqliteStore(db) });
  await other.upsert(HELP);
  await other.close();
  expect((await index.search('502')).hits).toMatchObject([{ id: 'gateway' }]);
  await expect(client.dropIndex('default')).rejects.toMatchObject(code('UNSUPPORTED'));
  await expect(client.createIndex('more')).rejects.toMatchObject(code('UNSUPPORTED'));
});

test('an index that was handed over stays open', async () => {
  const mine = await HybridIndex.open();
  const { client, close } = await serving({ indexes: { mine } });
  await client.index('mine').upsert(HELP);
  await close();
  expect((await mine.status()).documents).toBe(3);
});

test('a read-only server refuses every change', async () => {
  const first = await serving();
  await first.close();
  const { client, index } = await serving({ data: first.folder, readOnly: true });
  const changes = [
    () => index.upsert(HELP),
    () => index.configure({ language: 'de' }),
    () => client.createIndex('default', { language: 'de' }),
    () => client.createIndex('more'),
    () => client.dropIndex('default'),
  ];
  for (const change of changes) await expect(change()).rejects.toMatchObject(code('READ_ONLY'));
});

test('a backup made during writes holds whole batches, and is restored by copying it in', async () => {
  const { client, index, folder } = await serving();
  const batch = (n) => index.upsert(Array.from({ length: 50 }, (_, i) => ({ id: `${n}-${i}`, text: `batch ${n}` })));
  await batch(0);
  const file = join(scratchFolder(), 'copy.db');
  await Promise.all([batch(1), index.backup().then((bytes) => writeFile(file, bytes)), batch(2), batch(3)]);
  expect(readdirSync(folder).filter((name) => !name.startsWith('default.db'))).toEqual([]);
  copyFileSync(file, join(folder, 'restored.db'));
  await client.index('restored').check();
  expect([50, 100, 150, 200]).toContain((await client.index('restored').status()).documents);
  await writeFile(file, await index.backup());
});
