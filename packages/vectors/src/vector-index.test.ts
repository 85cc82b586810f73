import { readFileSync } from 'node:fs';
import { Random } from '@hybrid/testkit';
import { describe, expect, test, vi } from 'vitest';
import { naiveRanking, recallOf } from './testing/naive.ts';
import { VectorIndex } from './vector-index.ts';

vi.mock('./tuning.ts', async (original) => ({ ...(await original()), MOST_SAVED_BYTES: 30_000 }));

const ENTRIES = [
  { id: 'east', vector: [2, 0, 0] },
  { id: 'nördlich', vector: [0, 1, 0] },
  { id: 'slope', vector: [3, 4, 0] },
  { id: 'zero', vector: [0, 0, 0] },
];

function indexOf(metric?) {
  const index = new VectorIndex({ dimensions: 3, metric });
  index.upsert(ENTRIES);
  return index;
}

const idsOf = (hits) => hits.map(({ id }) => id);
const refusal = (code) => expect.objectContaining({ name: 'HybridError', code });

test.each([
  ['cosine', { slope: 0.96, east: 0.8, nördlich: 0.6 }],
  ['dot', { slope: 24, east: 8, nördlich: 3, zero: 0 }],
  ['euclidean', { slope: -Math.SQRT2, east: -Math.sqrt(13), nördlich: -Math.sqrt(20), zero: -5 }],
])('%s gives the scores worked out by hand', (metric, scores) => {
  const hits = Object.entries(scores).map(([id, score]) => ({ id, score: expect.closeTo(score, 6) }));
  expect(indexOf(metric).search([4, 3, 0])).toEqual(hits);
});

test('a query of zeros has no hits under cosine, and ties go by id', () => {
  expect(indexOf().search([0, 0, 0])).toEqual([]);
  expect(idsOf(indexOf('dot').search([0, 0, 0], { limit: 2 }))).toEqual(['east', 'nördlich']);
});

test('a filter applies before the limit', () => {
  expect(idsOf(indexOf().search([1, 0, 0], { limit: 1, filter: ['nördlich', 'unknown'] }))).toEqual(['nördlich']);
  expect(indexOf().search([1, 0, 0], { filter: [] })).toEqual([]);
  expect(indexOf().search([1, 0, 0], { limit: 0 })).toEqual([]);
});

test('vectors are copied in and out', () => {
  const index = indexOf('dot');
  const vector = new Float32Array([1, 2, 3]);
  index.upsert([{ id: 'east', vector }]);
  vector.fill(9);
  index.get('east').fill(9);
  expect([...index.get('east')]).toEqual([1, 2, 3]);
  expect([...indexOf().get('east'), ...indexOf().get('zero')]).toEqual([1, 0, 0, 0, 0, 0]);
  expect([index.size, index.has('east'), index.has('west'), index.get('west')]).toEqual([4, true, false, undefined]);
});

test('a generator may refill one array for every entry', () => {
  const index = new VectorIndex({ dimensions: 3, metric: 'dot' });
  const vector = new Float32Array(3);
  index.upsert(
    (function* () {
      for (const entry of ENTRIES) {
        vector.set(entry.vector);
        yield { id: entry.id, vector };
      }
    })(),
  );
  expect(index.search([4, 3, 0])).toEqual(indexOf('dot').search([4, 3, 0]));
});

test('churn leaves the right hits and takes no more room', () => {
  const random = new Random(1);
  const index = new VectorIndex({ dimensions: 4 });
  const model = new Map();
  const sizes = [];
  for (let round = 10; round < 40; round++) {
    const old = [...model.keys()].slice(0, -50);
    expect(index.delete([...old, ...old, 'unknown'])).toBe(old.length);
    for (const id of old) model.delete(id);
    for (let i = 100; i < 200; i++) model.set(`${round}-${i}`, [random.vector(4)]);
    index.upsert([...model].map(([id, [vector]]) => ({ id, vector })));
    const query = random.vector(4);
    expect(recallOf(index.search(query), naiveRanking('cosine', model, query), 10)).toBe(1);
    sizes.push(index.save().length);
  }
  expect(sizes.at(-1)).toBeLessThan(sizes[2] * 1.2);
});

test('twenty thousand small indexes share one memory without mixing', () => {
  const indexes = Array.from({ length: 20_000 }, (_, i) => {
    const index = new VectorIndex({ dimensions: 1, metric: 'dot' });
    index.upsert([{ id: 'a', vector: [i] }]);
    return index;
  });
  expect(indexes.every((index, i) => index.search([1])[0].score === i)).toBe(true);
});

test.each([
  [
    'DIMENSION_MISMATCH',
    (index) =>
      index.upsert([
        { id: 'new', vector: [1, 1, 1] },
        { id: 'b', vector: [1] },
      ]),
  ],
  ['INVALID_VECTOR', (index) => index.upsert([{ id: 'east', vector: [1, Number.NaN, 1] }])],
  ['INVALID_VECTOR', (index) => index.upsert([{ id: 'east', vector: [1, 1e39, 1] }])],
  ['INVALID_VECTOR', (index) => index.upsert([{ id: 'east', vector: [1, '1', 1] }])],
  ['INVALID_VECTOR', (index) => index.upsert([{ id: 'east' }])],
  ['INVALID_DOCUMENT', (index) => index.upsert([null])],
  ['INVALID_DOCUMENT', (index) => index.upsert(ENTRIES[0])],
  ['INVALID_DOCUMENT', (index) => index.delete('east')],
  ['INVALID_DOCUMENT', (index) => index.delete(['east', 7])],
  ['DIMENSION_MISMATCH', (index) => index.search([1, 1])],
  ['INVALID_VECTOR', (index) => index.search([1, 1, Infinity])],
  ['INVALID_OPTION', (index) => index.search([1, 1, 1], { limit: -1 })],
  ['INVALID_OPTION', (index) => index.search([1, 1, 1], { recall: 99 })],
  ['INVALID_OPTION', (index) => index.search([1, 1, 1], { exact: 'no' })],
  ['INVALID_OPTION', (index) => index.search([1, 1, 1], { k: 3 })],
  ['LIMIT_EXCEEDED', (index) => index.search([1, 1, 1], { limit: 10_001 })],
  ['LIMIT_EXCEEDED', () => new VectorIndex({ dimensions: 8193 })],
  ['INVALID_OPTION', () => new VectorIndex({ dimensions: 0 })],
  ['INVALID_OPTION', () => new VectorIndex({ dimensions: 3, metric: 'l2' })],
  ['INVALID_OPTION', () => new VectorIndex()],
])('bad input %# is refused with %s and changes nothing', (code, call) => {
  const index = indexOf();
  expect(() => call(index)).toThrow(refusal(code));
  expect(index.save()).toEqual(indexOf().save());
});

describe('saved bytes', () => {
  const fixture = new Uint8Array(readFileSync(new URL('../fixtures/vector-index-1.bin', import.meta.url)));

  test('of format 1 load, and can be written to', () => {
    const bytes = fixture.slice();
    const index = VectorIndex.load(bytes.buffer);
    bytes.fill(0);
    expect(index.search([4, 3, 0])).toEqual(indexOf('euclidean').search([4, 3, 0]));
    index.delete(['slope']);
    index.upsert([{ id: 'west', vector: [-1, 0, 0] }]);
    expect(idsOf(index.search([-4, 0, 0]))).toEqual(['west', 'zero', 'nördlich', 'east']);
  });

  test('of an empty index load', () => {
    const index = VectorIndex.load(new VectorIndex({ dimensions: 5, metric: 'dot' }).save());
    expect([index.size, index.dimensions, index.metric]).toEqual([0, 5, 'dot']);
  });

  test('cannot be made of more than an array holds', () => {
    const index = new VectorIndex({ dimensions: 8192 });
    index.upsert([{ id: 'a', vector: new Float32Array(8192) }]);
    expect(() => index.save()).toThrow(refusal('LIMIT_EXCEEDED'));
  });

  test('are refused when cut short or changed', () => {
    expect(() => VectorIndex.load(fixture.subarray(0, -8))).toThrow(refusal('DAMAGED'));
    expect(() => VectorIndex.load(fixture.with(100, fixture[100] ^ 1))).toThrow(refusal('DAMAGED'));
  });
});
