import { IdTable } from '@hybrid/core';
import { Random } from '@hybrid/testkit';
import { expect, test, vi } from 'vitest';
import { SHAPES } from '../testing/shapes.ts';
import { VectorTable } from '../vector-table.ts';

const margins = vi.hoisted(() => ({ factor: 1 }));

// Stands in for data on which the estimates are rougher than their margins assume.
vi.mock('../codes/sign-query.ts', async (original) => {
  const { signQuery } = await original();
  return { signQuery: (query, deviations) => signQuery(query, deviations * margins.factor) };
});

function storedTable(dimensions) {
  const ids = new IdTable();
  const store = { vectors: [], reads: 0 };
  const reader = (doc) => {
    store.reads++;
    return store.vectors[doc];
  };
  const table = new VectorTable(ids, { dimensions, reader, residentBytes: 0 });
  const fill = (draw, count) => {
    for (let doc = 0; doc < count; doc++) {
      store.vectors[doc] = draw();
      table.set(ids.numberOf(`d${doc}`) ?? ids.add(`d${doc}`), [store.vectors[doc]]);
    }
  };
  return { table, store, fill };
}

test('the self-check widens margins that lose hits', () => {
  margins.factor = 0.2;
  const { table, fill } = storedTable(128);
  const draw = SHAPES.gaussian(new Random(1), 128);
  fill(draw, 9000);
  const queries = Array.from({ length: 50 }, draw);
  const truths = queries.map((query) => table.search(query, { limit: 10, exact: true }).docs);
  const recall = () =>
    queries.flatMap((query, i) => [...table.search(query, { limit: 10 }).docs].filter((doc) => truths[i].includes(doc)))
      .length / 500;
  expect(recall()).toBeLessThan(0.9);
  table.optimize();
  expect(recall()).toBeGreaterThanOrEqual(0.98);
  margins.factor = 1;
});

test('codes follow vectors that move elsewhere, so that searches read few', () => {
  const { table, store, fill } = storedTable(384);
  const random = new Random(2);
  fill(SHAPES.cone(random, 384), 3000);
  const draw = SHAPES.cone(random, 384);
  fill(draw, 3000);
  const query = draw();
  const search = () => {
    store.reads = 0;
    return { hits: table.search(query, { limit: 10 }), reads: store.reads };
  };
  const before = search();
  while (table.maintain());
  const after = search();
  expect(after.hits).toEqual(before.hits);
  expect(after.reads).toBeLessThan(before.reads / 3);
});

test('near-duplicates need no self-check to be found', () => {
  const { table, fill } = storedTable(768);
  const draw = SHAPES['near-duplicates'](new Random(3), 768);
  fill(draw, 8200);
  for (const query of Array.from({ length: 10 }, draw)) {
    expect(table.search(query, { limit: 10 })).toEqual(table.search(query, { limit: 10, exact: true }));
  }
});
