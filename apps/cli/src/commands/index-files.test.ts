import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { localEmbedder } from '@hybrid/models';
import { HybridIndex } from '@hybrid/search';
import { sqliteStore } from '@hybrid/sqlite';
import { describe, expect, it, vi } from 'vitest';
import { embeddingServer } from '../testing/embedding-server.ts';
import { project } from '../testing/run-command.ts';
import { DOCS, PRODUCTS } from '../testing/samples.ts';

const until = (condition) => vi.waitUntil(condition, { timeout: 60_000 });

it('follows changes from run to run, from any folder, and remembers its settings', async () => {
  const { folder, run, json } = project(DOCS);
  expect((await run('index docs --model none --language en')).stdout).toContain('Files: 3 added.');
  rmSync(join(folder, 'docs/refunds.md'));
  const inside = { cwd: join(folder, 'docs'), env: { HYBRID_DB: '../.hybrid/index.db' } };
  expect((await json('index .', inside)).files).toMatchObject({ added: 0, unchanged: 2, removed: 1 });
  expect((await run('search parcel', inside)).stdout).toMatch(/ shipping\.txt:1\n/);
  expect(await json('status')).toMatchObject({ sources: 2, embedded: 0, settings: { language: 'en' } });
});

it('names a broken file and indexes the rest, and keeps a missing folder until it is pruned', async () => {
  const { folder, run, json } = project({ ...DOCS, 'docs/broken.json': '{ "a": ' });
  expect(await run('index docs --model none')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('broken.json'),
  });
  renameSync(join(folder, 'docs'), join(folder, 'moved'));
  expect(await run('index docs')).toMatchObject({ code: 1, stderr: expect.stringContaining('Kept 3 files') });
  expect((await json('index docs --prune')).files.removed).toBe(3);
});

it('reads standard input with the columns given', async () => {
  const { run, ids } = project();
  await run('index - --name shop.csv --model none --id-column name --text-column brand', { input: PRODUCTS });
  expect((await ids('search brill')).sort()).toEqual(['shop.csv#Glass kettle', 'shop.csv#Television']);
});

it('lets unnamed input take bare ids from earlier unnamed input, and from nothing else', async () => {
  const { run, json, ids } = project();
  const pipe = (rows, flags = '') =>
    run(`index - --model none --format csv --bare-ids ${flags}`, { input: `id,text\n${rows}` });
  await pipe('1,otter');
  expect((await pipe('1,seal')).code).toBe(0);
  expect([await ids('search seal'), (await json('status')).sources]).toEqual([['1'], 1]);
  await pipe('2,zebra', '--name zoo.csv');
  expect((await pipe('2,yak')).stderr).toContain('held by "zoo.csv"');
});

it('forgets standard input with its last document, and gives it the same ids again', async () => {
  const { run, json, ids } = project();
  await run('index - --model none', { input: 'otter' });
  const first = await ids('search otter');
  await run(['remove', '--id', ...first]);
  expect(await json('status')).toMatchObject({ documents: 0, sources: 0 });
  await run('index -', { input: 'otter' });
  expect(await ids('search otter')).toEqual(first);
});

it("keeps its vectors when a model folder's weights are broken", async () => {
  const { folder, run, json } = project({ 'model/model.safetensors': 'whole weights' });
  const { model } = localEmbedder({ model: join(folder, 'model') });
  const embedder = { model, embedQuery: async () => [1, 0], embedDocuments: async (texts) => texts.map(() => [1, 0]) };
  const index = await HybridIndex.open({ store: sqliteStore(join(folder, 'a.db')), embedder });
  await index.upsert([{ id: 'a', text: 'otter' }]);
  await index.close();
  writeFileSync(join(folder, 'model/model.safetensors'), 'junk');
  expect((await run('index --db a.db')).code).toBe(1);
  expect(await json('status --db a.db')).toMatchObject({ embedded: 1, settings: { model } });
});

it('keeps the flags that a file was read with', async () => {
  const { run, ids } = project({ 'shop.csv': 'ref,name\nA1,Kettle' });
  await run('index shop.csv --model none --id-column ref');
  await run('index .');
  expect(await ids('search kettle')).toEqual(['shop.csv#A1']);
  expect((await run('index --id-column name')).code).toBe(2);
  await run('index . --forget-flags');
  expect(await ids('search kettle')).toEqual(['shop.csv#1']);
});

it('refuses a bare id that another file holds, unless that file gives it up', async () => {
  const { folder, run, json, ids } = project({ 'x.csv': 'id,text\n1,otter\n2,seal', 'y.csv': 'id,text\n1,zebra' });
  await run('index x.csv --bare-ids --model none');
  for (const paths of ['y.csv', 'y.csv x.csv']) {
    const stderr = expect.stringMatching(/"y\.csv": The id "1" is held by "x\.csv"/);
    expect(await run(`index ${paths} --bare-ids`)).toMatchObject({ code: 1, stderr });
  }
  expect(await ids('search otter')).toEqual(['1']);
  writeFileSync(join(folder, 'x.csv'), 'id,text\n2,seal');
  expect((await json('index y.csv x.csv --bare-ids')).documents).toMatchObject({ added: 0, removed: 0 });
  renameSync(join(folder, 'y.csv'), join(folder, 'z.csv'));
  await json('index . --bare-ids');
  expect((await json('search zebra')).hits).toMatchObject([{ id: '1', document: { source: 'z.csv' } }]);
});

it('names a settings file whose synonyms are not a list', async () => {
  const { run } = project({ ...DOCS, 'wrong.json': '{ "synonyms": "tv" }' });
  const stderr = expect.stringMatching(/wrong\.json.*synonyms.*a list/);
  expect(await run('index docs --settings wrong.json --synonym a,b')).toMatchObject({ code: 2, stderr });
});

it('watches until it is stopped', async () => {
  const { folder, start, ids } = project(DOCS);
  const { child, output, ended } = start('index docs --watch --model none');
  await until(() => output.stdout.includes('3 added'));
  writeFileSync(join(folder, 'docs/new.txt'), 'zebra');
  await until(() => output.stdout.includes('1 added'));
  expect(await ids('search zebra')).toHaveLength(1);
  child.kill('SIGINT');
  expect((await ended).code).toBe(0);
});

describe('with an endpoint', () => {
  it('adds flags to the stored settings, lets a file replace them, and says when vectors go', async () => {
    const server = await embeddingServer();
    const { run, json } = project({ 'shop.csv': PRODUCTS, 'plain.json': '{ "fields": {}, "synonyms": [] }' });
    const env = { OPENAI_BASE_URL: server.url };
    await run('index shop.csv --model openai:letters --field brand --field sku:no-embed --synonym tv,telly', { env });
    const more = await run('index --field title:2 --field sku:3 --synonym tv,telly --synonym pot,kettle', { env });
    expect(more).toMatchObject({ code: 0, stderr: '' });
    const { fields, synonyms } = (await json('status')).settings;
    expect(fields).toEqual({ 'metadata.brand': {}, 'metadata.sku': { embed: false, weight: 3 }, title: { weight: 2 } });
    expect(synonyms.map(String)).toEqual(['tv,telly', 'pot,kettle']);
    expect((await run('index --settings plain.json', { env })).stderr).toMatch(/fields.*dropped.*4 documents/);
    const { embedded, settings } = await json('status');
    expect([embedded, settings.fields, settings.synonyms]).toEqual([4, {}, []]);
  });

  it('is searchable while it embeds, and carries on after Ctrl-C', async () => {
    const server = await embeddingServer();
    const rows = Array.from({ length: 2000 }, (_, id) => JSON.stringify({ id, text: `row number ${id}` }));
    const { start, run, json } = project({ 'rows.jsonl': rows.join('\n') });
    const env = { OPENAI_BASE_URL: server.url };
    server.answers = 1500;
    const { child, ended } = start('index rows.jsonl --model openai:letters', { env });
    await until(() => server.texts.length >= server.answers);
    expect((await json('search 1999 -m bm25')).hits).toHaveLength(1);
    child.kill('SIGINT');
    expect((await ended).code).toBe(130);

    const { embedded } = await json('status');
    expect(embedded).toBeGreaterThan(1000);
    Object.assign(server, { answers: Infinity, texts: [] });
    expect((await run('index', { env })).code).toBe(0);
    expect(server.texts).toHaveLength(2000 - embedded);
  });

  it('searches with the prefixes that the index was made with', async () => {
    const server = await embeddingServer();
    const { run, json } = project({ 'a.txt': 'otter' });
    const env = { OPENAI_BASE_URL: server.url };
    await run('index a.txt --model openai:letters?query=q%3A+&document=d%3A+', { env });
    expect(server.texts.at(-1)).toMatch(/^d: .*otter$/s);
    await json('search seal -m vector', { env });
    expect(server.texts.at(-1)).toBe('q: seal');
    expect((await run('search seal --model openai:letters', { env })).stderr).toContain('The index holds vectors from');
  });

  it('keeps its vectors when another model does not work, and calls only the address given', async () => {
    const server = await embeddingServer();
    const { run, json } = project(DOCS);
    const env = { OPENAI_API_KEY: 'secret' };
    await run(`index docs --model openai:letters --endpoint ${server.url}`, { env });
    expect([...server.keys]).toEqual(['Bearer secret']);
    expect((await run(`index --model openai:missing --endpoint ${server.url}`)).code).toBe(1);
    const status = await json('status');
    expect(status).toMatchObject({ embedded: status.documents, settings: { model: 'openai:letters' } });
    expect((await json('search repay the price', { env })).degraded).toContain('no address');

    await run(`index --model openai:other --endpoint ${server.url}`);
    expect(await json('status')).toMatchObject({ embedded: status.documents, settings: { model: 'openai:other' } });
  });
});
