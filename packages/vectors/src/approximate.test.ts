import { Random } from '@hybrid/testkit';
import { beforeAll, describe, expect, test } from 'vitest';
import { deviationsFor } from './search/nearest.ts';
import { naiveRanking, recallOf } from './testing/naive.ts';
import { entriesOf, listed, SHAPES } from './testing/shapes.ts';
import { FEWEST_APPROXIMATE_ROWS } from './tuning.ts';
import { VectorIndex } from './vector-index.ts';

const COUNT = FEWEST_APPROXIMATE_ROWS + 900;

function build(shape, dimensions, metric) {
  const draw = SHAPES[shape](new Random(dimensions), dimensions);
  const entries = entriesOf(draw, COUNT);
  const index = new VectorIndex({ dimensions, metric });
  index.upsert(entries);
  return { index, entries, draw };
}

/** Against exact searches, which exact.test.ts holds to the naive scan. */
function meanRecall(index, queries, optionsFor = () => ({})) {
  const recalls = queries.map((query) => {
    const options = optionsFor(query);
    const truth = index.search(query, { ...options, exact: true });
    const hits = index.search(query, options);
    expect(new Set(hits.map(({ id }) => id)).size).toBe(truth.length);
    return hits.filter(({ score }) => score >= truth.at(-1).score).length / truth.length;
  });
  const answered = recalls.filter((recall) => !Number.isNaN(recall));
  return answered.reduce((sum, recall) => sum + recall) / answered.length;
}

test.each([
  ['gaussian', 129, 'cosine'],
  ['topics', 65, 'cosine'],
  ['topics', 384, 'dot'],
  ['near-duplicates', 1100, 'cosine'],
  ['near-duplicates', 128, 'cosine'],
  ['copies', 128, 'euclidean'],
  ['cone', 384, 'cosine'],
  ['cone', 160, 'euclidean'],
  ['sparse', 256, 'cosine'],
  ['any length', 128, 'dot'],
  ['any length', 128, 'euclidean'],
])('the default search recalls 0.99 for %s in %i dimensions by %s', (shape, dimensions, metric) => {
  const { index, entries, draw } = build(shape, dimensions, metric);
  const outside = SHAPES.gaussian(new Random(2), dimensions);
  const queries = Array.from({ length: 100 }, (_, i) => (i % 2 === 0 ? draw() : outside()));
  expect(meanRecall(index, queries)).toBeGreaterThanOrEqual(0.99);
  expect(index.measuredRecall).toBeGreaterThanOrEqual(0.99);
  const ranking = naiveRanking(metric, listed(entries), queries[1]);
  expect(recallOf(index.search(queries[1], { limit: 200 }), ranking, 200)).toBeGreaterThanOrEqual(0.98);
});

describe('on one index', () => {
  let index: VectorIndex;
  let ids: string[];
  let queries: Float32Array[];
  beforeAll(() => {
    const built = build('topics', 192, 'cosine');
    index = built.index;
    ids = built.entries.map(({ id }) => id);
    queries = Array.from({ length: 50 }, built.draw);
  });

  test.each([0.001, 0.05, 0.2, 0.9])('a filter that passes %f keeps the recall', (share) => {
    const random = new Random(3);
    const allowed = new Set(ids.filter(() => random.chance(share)));
    for (const filter of [allowed, (id) => allowed.has(id)]) {
      expect(meanRecall(index, queries, () => ({ filter }))).toBeGreaterThanOrEqual(0.99);
      const found = index.search(queries[0], { filter }).filter(({ id }) => allowed.has(id));
      expect(found).toHaveLength(Math.min(10, allowed.size));
    }
  });

  test("a filter that excludes the query's neighbourhood keeps the recall", () => {
    const farFrom = (query) => {
      const near = new Set(index.search(query, { limit: 500, exact: true }).map(({ id }) => id));
      return { filter: (id) => !near.has(id) };
    };
    expect(meanRecall(index, queries, farFrom)).toBeGreaterThanOrEqual(0.99);
  });

  test('a filter may search another index', () => {
    const other = new VectorIndex({ dimensions: 2 });
    other.upsert([{ id: 'a', vector: [1, 2] }]);
    const filter = () => other.search([2, 1]).length === 1;
    expect(index.search(queries[0], { filter })).toEqual(index.search(queries[0]));
  });

  test('`recall` is a lower bound, and 1 is exact', () => {
    const [none, most, all] = [0, 0.8, 1].map((recall) => meanRecall(index, queries, () => ({ recall })));
    expect(none).toBeLessThan(most);
    expect(most).toBeGreaterThanOrEqual(0.8);
    expect(all).toBe(1);
  });

  test('a loaded copy gives the same hits', () => {
    const copy = VectorIndex.load(index.save());
    expect(copy.measuredRecall).toBe(index.measuredRecall);
    for (const query of queries) expect(copy.search(query)).toEqual(index.search(query));
  });
});

test.each([
  [0.5, 0],
  [0.9, 1.2816],
  [0.99, 2.3263],
  [0.999, 3.0902],
])('the margin for a recall of %f is the normal quantile %f', (recall, quantile) => {
  expect(Math.abs(deviationsFor(recall) - quantile)).toBeLessThan(0.05);
});
