import { Random } from '@hybrid/testkit';
import { describe, expect, test } from 'vitest';
import { naiveRanking, recallOf } from './testing/naive.ts';
import { entriesOf, listed, SHAPES } from './testing/shapes.ts';
import { SMALL_BYTES } from './tuning.ts';
import { VectorIndex } from './vector-index.ts';

function expectExact(metric, shape, dimensions, count) {
  const draw = SHAPES[shape](new Random(dimensions), dimensions);
  const entries = entriesOf(draw, count);
  const index = new VectorIndex({ dimensions, metric });
  index.upsert(entries);
  const queries = [draw(), entries[7].vector, draw().map((value) => -value), new Float32Array(dimensions)];
  for (const query of queries) {
    const ranking = naiveRanking(metric, listed(entries), query);
    const hits = index.search(query, { limit: 30, exact: true });
    expect(recallOf(hits, ranking, 30)).toBe(1);
    // With room for all, nothing is pruned.
    expect(hits).toEqual(index.search(query, { limit: count, exact: true }).slice(0, 30));
    expect(index.search(query, { limit: 1, exact: true })).toEqual(hits.slice(0, 1));
  }
}

const enoughForCodes = (dimensions) => Math.ceil(SMALL_BYTES / dimensions / 4) + 50;

describe.each(['cosine', 'dot', 'euclidean'])('an exact search by %s equals a naive scan', (metric) => {
  test.each([2, 3, 5, 16, 17, 31, 33, 384, 8191])('of the floats, in %i dimensions', (dimensions) => {
    expectExact(metric, 'gaussian', dimensions, 40);
  });

  test.each([97, 385, 1536, 8191, 8192])('through the codes, in %i dimensions', (dimensions) => {
    expectExact(metric, 'topics', dimensions, enoughForCodes(dimensions));
  });

  test.each(Object.keys(SHAPES))('through the codes, for %s', (shape) => {
    expectExact(metric, shape, 384, enoughForCodes(384));
  });
});
