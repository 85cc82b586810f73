import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { Random } from '@hybrid/testkit';
import { describe, expect, it } from 'vitest';
import { coded, commit, opened, put, runSql, scratchPath } from './testing/stores.ts';

const IDS = Array.from({ length: 60 }, (_, i) => `d${i}`);

async function savedIndex() {
  const store = await opened();
  const random = new Random(1);
  const writes = IDS.map((id, i) => ({
    ...put(id, `text of ${id} `.repeat(40), { title: `title of ${id}`, source: `s${i % 3}` }),
    embedding: { textHash: i, pieces: [{ start: 0, end: 9, vector: random.vector(64) }] },
  }));
  await commit(store, { type: 'settings', settings: { model: 'the-model' } }, ...writes);
  const content = contentOf(store);
  await store.close();
  return { path: store.path, bytes: readFileSync(store.path), content };
}

/** All but the rows' revisions, which have no checksum. */
const contentOf = (store) =>
  JSON.stringify([
    store.state(),
    store.changes(0).map(({ stored }) => stored?.document),
    store.sources(),
    IDS.map((id) => [store.get(id), store.embedding(id)]),
  ]);

describe('a file that cannot be opened is left as it is', () => {
  it.each([
    ['empty', () => Buffer.alloc(0)],
    ['one byte', (bytes) => bytes.subarray(0, 1)],
    ['only its first page', (bytes) => bytes.subarray(0, 8192)],
    ['short of a page', (bytes) => bytes.subarray(0, -8192)],
    ['short of a byte', (bytes) => bytes.subarray(0, -1)],
    ['zeros', (bytes) => Buffer.alloc(bytes.length)],
    ['another encoding', (bytes) => bytes.with(59, 2)],
    ['text', () => Buffer.from('my notes\n')],
  ])('%s', async (_, spoil) => {
    const { path, bytes } = await savedIndex();
    writeFileSync(path, spoil(bytes));
    await expect(opened(path)).rejects.toMatchObject({ ...coded('DAMAGED'), message: expect.stringContaining(path) });
    await expect(opened(path, { readOnly: true })).rejects.toMatchObject(coded('DAMAGED'));
    expect(readFileSync(path).equals(spoil(bytes))).toBe(true);
  });

  it("another program's database", async () => {
    const path = scratchPath();
    runSql(path, 'CREATE TABLE documents (x)');
    const bytes = readFileSync(path);
    await expect(opened(path)).rejects.toMatchObject(coded('DAMAGED'));
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });

  it('a newer format', async () => {
    const { path } = await savedIndex();
    runSql(path, 'PRAGMA user_version = 2');
    await expect(opened(path)).rejects.toMatchObject(coded('NEWER_FORMAT'));
  });

  it('a link to a disk that is not there', async () => {
    const path = scratchPath();
    symlinkSync(`${path}.elsewhere/index.db`, path);
    await expect(opened(path)).rejects.toMatchObject(coded('NOT_FOUND'));
  });
});

describe('damage that SQLite cannot see', () => {
  it.each([
    ["UPDATE texts SET text = 'other' WHERE key = 1", (store) => store.get('d0')],
    ['UPDATE texts SET text = CAST(text AS BLOB)', (store) => store.get('d0')],
    ['DELETE FROM texts WHERE key = 1', (store) => store.changes(0)],
    ["UPDATE documents SET attributes = '{}' WHERE key = 1", (store) => [...store.attributes()]],
    ["UPDATE documents SET id = 'other' WHERE key = 1", (store) => store.get('other')],
    ['UPDATE embeddings SET pieces = zeroblob(length(pieces))', (store) => store.embedding('d0')],
    ["UPDATE state SET settings = '{}'", (store) => store.state()],
    ['UPDATE state SET revision = 1', (store) => store.state()],
    ['DELETE FROM state', (store) => store.state()],
    ['DROP TABLE removals', (store) => store.changes(0)],
  ])('%s', async (sql, read) => {
    const { path } = await savedIndex();
    runSql(path, sql);
    const store = await opened(path);
    expect(() => read(store)).toThrow(expect.objectContaining(coded('DAMAGED')));
    await expect(store.verify()).rejects.toMatchObject(coded('DAMAGED'));
  });

  it('a lost document', async () => {
    const { path } = await savedIndex();
    runSql(path, 'DELETE FROM documents WHERE key = 1');
    await expect((await opened(path)).verify()).rejects.toMatchObject(coded('DAMAGED'));
  });
});

const ROUNDS = Number(process.env.HYBRID_DAMAGE_ROUNDS ?? 40);

it('a changed byte is harmless or found by verify', { timeout: ROUNDS * 2000 }, async () => {
  const { path, bytes, content } = await savedIndex();
  const random = new Random(2);
  const used = [...bytes.keys()].filter((offset) => bytes[offset] !== 0);
  const outcomes = new Set();
  for (let round = 0; round < ROUNDS; round++) {
    const spoilt = Buffer.from(bytes);
    const offset = random.pick(used);
    spoilt[offset] ^= 1 << random.int(0, 7);
    writeFileSync(path, spoilt);
    let store: unknown;
    try {
      store = await opened(path);
      await store.verify();
      outcomes.add(contentOf(store) === content ? 'harmless' : `unnoticed at ${offset}`);
    } catch (error) {
      outcomes.add(error.code === 'DAMAGED' ? 'found' : `${error.message} at ${offset}`);
    }
    await store?.close();
  }
  outcomes.delete('harmless');
  expect([...outcomes]).toEqual(['found']);
});
