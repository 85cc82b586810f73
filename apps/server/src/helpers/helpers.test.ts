import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { HybridIndex } from '@hybrid/search';
import { sqliteStore } from '@hybrid/sqlite';
import { scratchFolder } from '@hybrid/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ADMIN, HELP, serving } from '../testing/serving.ts';
import { Helpers } from './helpers.ts';

const question = (query, scopes = [], options = {}) => ({ query, scopes, options: { method: 'bm25', ...options } });

async function helped() {
  const path = join(scratchFolder(), 'index.db');
  const index = await HybridIndex.open({ store: sqliteStore(path) });
  await index.upsert(HELP);
  const helpers = new Helpers({ path, settings: {} }, 1);
  onTestFinished(() => helpers.close().then(() => index.close()));
  const ids = async (asked) => {
    for (let tries = 0; ; tries++) {
      const json = await helpers.search(asked);
      if (json) return JSON.parse(json).hits.map(({ id }) => id);
      if (tries > 500) await sleep(20);
    }
  };
  return { index, helpers, ids };
}

test('a helper sees every acknowledged write, and leaves a large one and errors to the caller', async () => {
  const { index, helpers, ids } = await helped();
  expect(await ids(question('kettle'))).toEqual(['kettle']);
  await index.upsert([{ id: 'new', text: 'otter' }]);
  expect(await ids(question('otter'))).toEqual(['new']);
  expect(await helpers.search(question('otter', [], { limit: -1 }))).toBeUndefined();

  await index.upsert(Array.from({ length: 600 }, (_, n) => ({ id: `n${n}`, text: `heron ${n}` })));
  expect(await helpers.search(question('heron'))).toBeUndefined();
  expect((await ids(question('heron 599')))[0]).toBe('n599');
  await helpers.close();
  expect(await helpers.search(question('heron'))).toBeUndefined();
});

test('a helper starts under the variables of `node --watch` and of preloads', async () => {
  const { ids } = await helped();
  vi.stubEnv('WATCH_REPORT_DEPENDENCIES', '1').stubEnv('NODE_OPTIONS', '--require=./missing-preload.cjs');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await ids(question('kettle'))).toEqual(['kettle']);
}, 20_000);

test("under load, answers are the same, and a key's filter still binds", async () => {
  const key = 'search-0123456789abcdef';
  const keys = [
    { key: ADMIN, role: 'admin' },
    { key, role: 'search', filter: { team: 'shop' } },
  ];
  const { client, index, clientWith } = await serving({ keys, processes: 2 });
  await index.upsert([...HELP, { id: 'dated', text: 'kettle', metadata: { team: 'shop', at: new Date(0) } }]);
  const ask = () => clientWith(key).index().search('kettle 502', { method: 'bm25', highlight: true });
  const expected = await ask();
  expect(expected.hits.map(({ id }) => id).sort()).toEqual(['dated', 'kettle']);

  const search = vi.spyOn(Helpers.prototype, 'search');
  const wasHelped = () => search.mock.settledResults.some(({ value }) => value);
  while (!wasHelped()) {
    for (const result of await Promise.all(Array.from({ length: 32 }, ask))) expect(result).toEqual(expected);
  }
  await client.dropIndex('default');
  await expect(ask()).rejects.toMatchObject({ code: 'NOT_FOUND' });
});
