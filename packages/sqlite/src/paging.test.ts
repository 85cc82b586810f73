import { HybridIndex } from '@hybrid/search';
import { Random } from '@hybrid/testkit';
import { expect, it, onTestFinished, vi } from 'vitest';
import { sqliteStore } from './index.ts';
import { runSql, scratchPath } from './testing/stores.ts';

const random = new Random(1);
const WORDS = Array.from({ length: 3000 }, (_, n) => `word${String.fromCharCode(97 + (n % 26))}${n}`);
const textOf = (length) => Array.from({ length }, () => random.pickSkewed(WORDS)).join(' ');
const DOCUMENTS = Array.from({ length: 4000 }, (_, n) => ({ id: `d"${n}`.repeat(1 + (n % 2)), text: textOf(60) }));
const QUERIES = DOCUMENTS.slice(-20).map(({ text }, n) => {
  const [first, second] = text.split(' ');
  return n % 2 ? `"${first} ${second}"` : `${first} ${second}`;
});

const answers = async (index) => {
  const optionsOf = (n) => ({ syntax: true, highlight: true, prefix: n === 16, typos: n === 18 });
  const results = await Promise.all(QUERIES.map((query, n) => index.search(query, optionsOf(n))));
  return results.map(({ hits }) => hits);
};

async function filled(options) {
  const index = await HybridIndex.open(options);
  await index.upsert(DOCUMENTS);
  return index;
}

const expected = await answers(await filled());

async function reopened(spoil) {
  const path = scratchPath();
  await (await filled({ store: sqliteStore(path) })).close();
  const store = sqliteStore(path);
  const read = vi.spyOn(store.cache, 'read');
  const index = await HybridIndex.open({ store });
  onTestFinished(() => index.close());
  if (spoil) runSql(path, spoil);
  return { index, read, path };
}

it('reads only the blocks that a search needs, and answers as a whole index does', async () => {
  const { index, read } = await reopened();
  await index.search(WORDS[2000]);
  const early = read.mock.calls.length;
  expect(await answers(index)).toEqual(expected);
  await index.complete('word');
  expect(early).toBeLessThan(read.mock.calls.length / 2);
});

it.each([
  'DELETE FROM cache',
  "UPDATE cache SET bytes = zeroblob(length(bytes)) WHERE name LIKE 'keywords%'",
  "UPDATE cache SET start = -1 WHERE name LIKE 'keywords%'",
])('answers the same after %s, once it is open', async (sql) => {
  expect(await answers((await reopened(sql)).index)).toEqual(expected);
  const { index } = await reopened(sql);
  await index.upsert([{ id: 'extra', text: 'otter' }]);
  await index.delete(['extra']);
  expect(await answers(index)).toEqual(expected);
});

it('follows another process that has replaced the cache', async () => {
  const { index, path } = await reopened();
  const writer = await HybridIndex.open({ store: sqliteStore(path) });
  await writer.delete(DOCUMENTS.slice(0, 500).map(({ id }) => id));
  const after = await answers(writer);
  await writer.close();
  expect(await answers(index)).toEqual(after);
});
