import { Random } from '@hybrid/testkit';
import { expect, it } from 'vitest';
import { commit, holdLock, opened, put } from './testing/stores.ts';

const bytes = (...values) => Uint8Array.from(values);

it('gives back parts of any length, each in a buffer of its own', async () => {
  const store = await opened();
  const random = new Random(1);
  const noise = Uint8Array.from({ length: 700_000 }, () => random.int(0, 255));
  const parts = { empty: bytes(), chunk: noise.subarray(3, 3 + 2 ** 18), long: noise };
  await store.cache.write(0, parts);
  for (const [name, part] of Object.entries(parts)) {
    expect(Buffer.from(store.cache.read(name).buffer).equals(part)).toBe(true);
  }
  expect(store.cache.read('other')).toBeUndefined();
});

it('is replaced whole, and never by an older one', async () => {
  const store = await opened();
  await commit(store, put('a'), put('b'));
  await store.cache.write(1, { first: bytes(1) });
  await store.cache.write(2, { second: bytes(2) });
  await store.cache.write(1, { first: bytes(3) });
  expect([store.cache.read('first'), store.cache.read('second')]).toEqual([undefined, bytes(2)]);
});

it('forgets removals only up to the cache that it replaces', async () => {
  const store = await opened();
  await commit(store, put('a'), put('b'), { type: 'remove', id: 'a' });
  await store.cache.write(3, {});
  await commit(store, { type: 'remove', id: 'b' });
  expect(store.changes(0).map(({ id }) => id)).toEqual(['a', 'b']);
  await store.cache.write(4, {});
  await store.cache.write(4, {});
  expect(store.state()).toMatchObject({ revision: 4, horizon: 3 });
  expect(store.changes(0)).toEqual([{ id: 'b', revision: 4 }]);
});

it('goes with the embeddings, and takes nothing from before then', async () => {
  const store = await opened();
  await commit(store, put('a'));
  await store.cache.write(1, { part: bytes(1) });
  await commit(store, { type: 'drop-embeddings' });
  await store.cache.write(1, { part: bytes(1) });
  expect(store.cache.read('part')).toBeUndefined();
});

it('is skipped while someone else writes', async () => {
  const store = await opened();
  const release = await holdLock(await opened(store.path));
  await store.cache.write(0, { part: bytes(1) });
  await release();
  expect(store.cache.read('part')).toBeUndefined();
});
