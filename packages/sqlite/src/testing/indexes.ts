import { HybridIndex } from '@hybrid/search';
import { expect, onTestFinished } from 'vitest';
import { sqliteStore } from '../index.ts';
import { program } from './programs.ts';

/** Counts characters into `dimensions` bins. Its source also runs in other processes, so it uses nothing from here. */
export function toyEmbedder(model = 'toy', dimensions = 8) {
  const vectorOf = (text) => {
    const counts = Array(dimensions).fill(1);
    for (const character of text) counts[character.codePointAt(0) % dimensions]++;
    return counts;
  };
  return {
    model,
    windowCharacters: 200,
    embedQuery: async (text) => vectorOf(text),
    embedDocuments: async (texts) => texts.map(vectorOf),
  };
}

/** An index on the file at `path`, which is closed when the test ends. */
export async function indexAt(path, { readOnly, ...options } = {}) {
  const index = await HybridIndex.open({ store: sqliteStore(path, { readOnly }), embedder: toyEmbedder(), ...options });
  onTestFinished(() => index.close());
  return index;
}

/** Runs `code` in another process, where `open()` is `indexAt(path)`. */
export function indexProgram(path, code, options) {
  const prelude = `import { HybridIndex } from '@hybrid/search';
    const open = () => HybridIndex.open({ store: sqliteStore(path), embedder: (${toyEmbedder})() });`;
  return program(path, prelude + code, options);
}

export const documentsIn = async (index) => (await index.list({ limit: 10_000 })).documents;

export const idsFound = async (index, query, options) => (await index.search(query, options)).hits.map(({ id }) => id);

/** Both legs must rank and score as those of a new index in memory that was given only `documents`. */
export async function expectLikeFresh(index, documents, query, embedder = toyEmbedder()) {
  const fresh = await HybridIndex.open({ embedder });
  await fresh.upsert(documents);
  for (const options of [{ method: 'bm25' }, { method: 'vector' }, { method: 'bm25', filter: { n: { $lt: 5 } } }]) {
    const [actual, expected] = await Promise.all(
      [index, fresh].map((one) => one.search(query, { ...options, limit: 99 })),
    );
    const scored = ({ hits }) => hits.map(({ id, scores }) => [id, scores[options.method]]);
    expect(scored(actual)).toEqual(scored(expected).map(([id, score]) => [id, expect.closeTo(score, 6)]));
  }
  await fresh.close();
}
