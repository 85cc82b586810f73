import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchFolder } from '@hybrid/testkit';
import { describeStore } from '@hybrid/testkit/store-suite';
import { describe, expect, it } from 'vitest';
import { sqliteStore } from './index.ts';
import { coded, commit, holdLock, idsIn, opened, put, runSql, scratchPath } from './testing/stores.ts';

describeStore('sqliteStore', () => sqliteStore(scratchPath()));

it('sees later commits after reads together, also when one of them threw', async () => {
  const store = await opened();
  await commit(store, put('a'));
  expect(store.together(() => [store.get('a').id, store.get('b')])).toEqual(['a', undefined]);
  expect(() => store.together(() => store.get('a').missing.id)).toThrow(TypeError);
  await commit(store, put('b'));
  expect(store.get('b').id).toBe('b');
});

describe('opening', () => {
  it('touches nothing until then', () => {
    expect(sqliteStore().path).toBe(resolve('.hybrid/index.db'));
    expect(existsSync('.hybrid')).toBe(false);
    expect(() => sqliteStore().get('a')).toThrow(expect.objectContaining(coded('CLOSED')));
  });

  it('makes the folders, takes any name, and leaves one file', async () => {
    const store = await opened(join(scratchFolder(), 'a', 'b c', 'é?mode=memory#%41.db'));
    await commit(store, put('a'));
    await store.close();
    expect(readdirSync(dirname(store.path))).toEqual(['é?mode=memory#%41.db']);
    expect(idsIn(await opened(store.path))).toEqual(['a']);
  });

  it.each([{ create: false }, { readOnly: true }])('with %j makes no file', async (options) => {
    const path = scratchPath();
    await expect(opened(path, options)).rejects.toMatchObject(coded('NOT_FOUND'));
    expect(readdirSync(dirname(path))).toEqual([]);
  });

  it.each([[''], [':memory:'], [7], ['a', { readonly: true }], ['a', { readOnly: 1 }], ['a', { busyTimeout: -1 }]])(
    'refuses %j %j',
    (path, options) => {
      expect(() => sqliteStore(path, options)).toThrow(expect.objectContaining(coded('INVALID_OPTION')));
    },
  );

  it('refuses a folder', async () => {
    await expect(opened(scratchFolder())).rejects.toMatchObject(coded('INVALID_OPTION'));
  });

  it('read-only sees commits, refuses writes and changes no byte', async () => {
    const writer = await opened();
    const reader = await opened(writer.path, { readOnly: true });
    await commit(writer, put('a'));
    await writer.close();
    const bytes = readFileSync(writer.path);
    await expect(commit(reader, put('b'))).rejects.toMatchObject(coded('READ_ONLY'));
    await reader.cache.write(1, { part: new Uint8Array(1) });
    await reader.verify();
    expect(idsIn(reader)).toEqual(['a']);
    await reader.close();
    expect(readFileSync(writer.path).equals(bytes)).toBe(true);
  });
});

describe('writing', () => {
  it('waits for another writer, and then sees what it wrote', async () => {
    const first = await opened();
    const second = await opened(first.path);
    const release = await holdLock(first, put('a'));
    const waiting = second.transaction((write) => write([put('b', second.get('a').text)]));
    await sleep(150);
    await release();
    await waiting;
    expect(first.get('b').text).toBe('about a');
    expect(first.state().revision).toBe(2);
  });

  it('stops waiting at busyTimeout or on a signal', async () => {
    const first = await opened();
    const release = await holdLock(first);
    const impatient = await opened(first.path, { busyTimeout: 30 });
    await expect(commit(impatient, put('a'))).rejects.toMatchObject(coded('STORE_BUSY'));
    const cancelled = (await opened(first.path)).transaction(async () => {}, { signal: AbortSignal.timeout(100) });
    await expect(cancelled).rejects.toMatchObject({ name: 'TimeoutError' });
    await release();
    await commit(impatient, put('b'));
    expect(idsIn(first)).toEqual(['b']);
  });

  it('commits nothing after a failed step, even if the caller ignores the error', async () => {
    const store = await opened();
    runSql(
      store.path,
      "CREATE TRIGGER t BEFORE INSERT ON documents WHEN new.id = 'b' BEGIN SELECT raise(ROLLBACK, 'no'); END",
    );
    const careless = store.transaction(async (write) => {
      for (const id of 'abcd') await write([put(id)]).catch(() => {});
    });
    await expect(careless).rejects.toMatchObject(coded('STORE_FAILED'));
    await commit(store, put('e'));
    expect(idsIn(store)).toEqual(['e']);
  });

  it('refuses a write that comes after its transaction', async () => {
    const store = await opened();
    const write = await store.transaction(async (write) => write);
    await expect(write([put('late')])).rejects.toMatchObject(coded('STORE_FAILED'));
    expect(idsIn(store)).toEqual([]);
  });

  it('finishes the transactions asked for before close', async () => {
    const store = await opened();
    await Promise.all([commit(store, put('a')), commit(store, put('b')), store.close()]);
    await expect(commit(store, put('c'))).rejects.toMatchObject(coded('CLOSED'));
    expect(idsIn(await opened(store.path))).toEqual(['a', 'b']);
  });

  it('refuses to write to a file that has been deleted, and spares its successor', async () => {
    const old = await opened();
    await commit(old, put('a'));
    rmSync(old.path);
    const fresh = await opened(old.path);
    await commit(fresh, put('b'));
    await expect(commit(old, put('c'))).rejects.toMatchObject(coded('NOT_FOUND'));
    await old.close();
    expect(idsIn(await opened(old.path))).toEqual(['b']);
  });

  it('does not rewrite the text for a change of metadata', async () => {
    const store = await opened();
    const text = 'long '.repeat(400_000);
    await commit(store, put('a', text));
    const logged = () => statSync(`${store.path}-wal`).size;
    const before = logged();
    await commit(store, { ...put('a', text, { metadata: { price: 2 } }), textChanged: false });
    expect(logged() - before).toBeLessThan(text.length / 20);
  });

  it('hands out long documents a few at a time', async () => {
    const store = await opened();
    await commit(store, ...[...'abc'].map((id) => put(id, id.repeat(2 ** 20))));
    expect(store.changes(0)).toHaveLength(1);
  });
});

describe('backup', () => {
  it('copies the committed state while a write is under way', async () => {
    const store = await opened();
    await commit(store, put('a'));
    const release = await holdLock(store, put('b'));
    const path = join(scratchFolder(), 'new', "it's.db");
    await store.backup(path);
    await release();
    expect(readdirSync(dirname(path))).toEqual(["it's.db"]);
    const copy = await opened(path);
    await commit(copy, put('c'));
    await copy.verify();
    expect(idsIn(copy)).toEqual(['a', 'c']);
  });

  it('never replaces a file', async () => {
    const store = await opened();
    await expect(store.backup(store.path)).rejects.toMatchObject(coded('INVALID_OPTION'));
    const path = scratchPath();
    const results = await Promise.allSettled([store.backup(path), store.backup(path)]);
    expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  });
});
