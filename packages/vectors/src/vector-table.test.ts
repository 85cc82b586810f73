import { readFileSync } from 'node:fs';
import { ByteReader, ByteWriter, IdTable } from '@hybrid/core';
import { Random } from '@hybrid/testkit';
import { describe, expect, test } from 'vitest';
import { naiveRanking, recallOf } from './testing/naive.ts';
import { VectorTable } from './vector-table.ts';

const FORMAT = { kind: 'TEST', version: VectorTable.version };

function idsFor(documents) {
  const ids = new IdTable();
  for (const doc of documents.keys()) ids.add(`d${doc}`);
  return ids;
}

describe('documents of several pieces', () => {
  const documents = [
    [
      [1, 0],
      [0, 0],
      [0, 2],
    ],
    [],
    [[3, 4]],
  ];
  const table = new VectorTable(idsFor(documents), { dimensions: 2 });
  for (const [doc, vectors] of documents.entries()) table.set(doc, vectors);
  const near = (...values) => values.map((value) => (Number.isNaN(value) ? value : expect.closeTo(value, 6)));

  test('score as their best piece', () => {
    expect([...table.score([0, 1], Int32Array.of(2, 1, 0))]).toEqual(near(0.8, Number.NaN, 1));
    expect([...table.pieceScores([0, 1], 0)]).toEqual([0, -Infinity, 1]);
    expect(table.size).toBe(2);
  });

  test('compare by the mean of their pieces', () => {
    expect([...table.vectorOf(0)]).toEqual(near(Math.SQRT1_2, Math.SQRT1_2));
    const [between, none] = [1.4 * Math.SQRT1_2, Number.NaN];
    const matrix = near(1, none, between, none, none, none, between, none, 1);
    expect([...table.similarities(Int32Array.of(0, 1, 2))]).toEqual(matrix);
  });
});

describe('codes saved in format 1', () => {
  const random = new Random(1);
  const vectors = Array.from({ length: 300 }, () => random.vector(70));
  const ids = idsFor(vectors);
  const fixture = readFileSync(new URL('../fixtures/codes-1.bin', import.meta.url));
  const load = (reader, residentBytes?) =>
    VectorTable.load(new ByteReader(fixture, FORMAT), ids, { dimensions: 70, reader, residentBytes });

  test('find the true hits, and read few vectors', () => {
    for (let turn = 0; turn < 20; turn++) {
      let reads = 0;
      const table = load((doc) => {
        reads++;
        return vectors[doc];
      });
      const query = random.vector(70);
      const ranking = naiveRanking(
        'cosine',
        vectors.map((vector, doc) => [`d${doc}`, [vector]]),
        query,
      );
      expect(recallOf(ids.named(table.search(query, { limit: 5 })), ranking, 5)).toBe(1);
      expect(reads).toBeLessThan(100);
    }
  });

  test('need the reader no more once optimized', () => {
    const unread = new Map(vectors.entries());
    const table = load((doc) => unread.get(doc));
    table.optimize();
    unread.clear();
    expect(table.search(vectors[9], { limit: 1 }).docs[0]).toBe(9);
  });

  test('leave out what the reader lacks, and cannot then be saved whole', () => {
    const table = load((doc) => (doc === 9 ? undefined : vectors[doc]));
    const { docs } = table.search(vectors[9], { limit: 5 });
    expect([docs.length, docs.includes(9)]).toEqual([5, false]);
    expect(() => table.save(new ByteWriter(), { floats: true })).toThrow('no vector for document 9');
  });

  test("refuse a missing reader, and a reader's wrong vector", () => {
    expect(() => load(undefined)).toThrow('saved without its vectors');
    expect(() => load(() => [1, 2]).search(vectors[0], { limit: 1 })).toThrow("The reader's vector has 2 dimensions");
  });
});
