import { Random } from '@hybrid/testkit';
import { describe, expect, it } from 'vitest';
import { blend, rrf } from './index.ts';

const FORMULAS = [
  ['rrf', rrf, {}],
  ...['min-max', 'max', 'z-score', 'none'].map((normalize) => [normalize, blend, { normalize }]),
];
const IDS = [...'abcdefghijkl'];

/** Three short lists with ties, repeats and negative scores. */
function randomCases(seed) {
  const random = new Random(seed);
  const hit = () => ({ id: random.pick(IDS), score: random.int(-3, 4) / 2 });
  return Array.from({ length: 200 }, () => ({
    random,
    lists: [0, 1, 2].map(() => Array.from({ length: random.int(0, 8) }, hit)),
    weights: [1, random.int(0, 2), random.int(0, 2) / 4],
  }));
}

describe.each(FORMULAS)('%s', (_, fuse, options) => {
  it('puts pinned ids first, with scores that descend and add up', () => {
    for (const { random, lists, weights } of randomCases(1)) {
      const pinned = random.shuffled([...IDS, 'unlisted']).slice(0, random.int(0, 3));
      const fused = fuse(lists, { ...options, weights, pinned });
      expect(new Set(fused.slice(0, pinned.length).map(({ id }) => id))).toEqual(new Set(pinned));
      const scores = fused.map(({ score }) => score);
      expect(scores).toEqual(scores.toSorted((a, b) => b - a));
      expect(scores).toEqual(fused.map(({ shares, lift }) => shares.reduce((sum, share) => sum + share) + lift));
      const others = fuse(lists, { ...options, weights }).filter(({ id }) => !pinned.includes(id));
      expect(fused.slice(pinned.length)).toEqual(others);
    }
  });

  it('never puts an absent item above a present one', () => {
    for (const { lists } of randomCases(2)) {
      const ranks = fuse(lists, { ...options, weights: [1, 0, 0] }).map(({ ranks }) => ranks[0] ?? IDS.length);
      expect(ranks).toEqual(ranks.toSorted((a, b) => a - b));
    }
  });

  it('ignores the order of scored lists, and leaves them as they were', () => {
    for (const { random, lists, weights } of randomCases(3)) {
      const shuffled = lists.map((list) => Object.freeze(random.shuffled(list)));
      expect(fuse(shuffled, { ...options, weights })).toEqual(fuse(lists, { ...options, weights }));
    }
  });
});

it('lifts nothing that is already on top', () => {
  expect(rrf([['a', 'b']], { pinned: new Set(['a']) })[0]).toMatchObject({ score: 1 / 61, lift: 0 });
});

it('fuses lists too long to spread', () => {
  const list = Array.from({ length: 150_000 }, (_, id) => ({ id, score: id }));
  expect(blend([list])[0]).toMatchObject({ id: 149_999, score: 1 });
});

it.each([
  [() => rrf(['a', 'b']), 'List 0 cannot be "a"'],
  [() => blend(undefined), 'The lists cannot be undefined'],
  [() => rrf([[{ key: 'a' }]]), 'undefined is not an id'],
  [() => rrf([[{ id: 'a', score: Number.NaN }]]), 'The score of item 0 in list 0 is NaN'],
  [() => rrf([[{ id: 'a', score: 1 }, { id: 'b' }]]), 'The score of item 1 in list 0 is undefined'],
  [() => rrf([['a']], { k: -1 }), 'k cannot be -1'],
  [() => rrf([['a']], { weights: [1, 1] }), 'weights does not match the number of lists'],
  [() => rrf([['a']], { weights: [-1] }), 'A weight cannot be -1'],
  [() => rrf([['a']], { weights: [0] }), 'Every weight is 0'],
  [() => rrf([['a']], { pinned: 'abc' }), 'pinned cannot be "abc"'],
  [() => rrf([['a']], { id: 'sku' }), 'id cannot be "sku"'],
  [() => blend([['a']], { alpha: 0.5 }), '"alpha" is not known'],
  [() => blend([['a']], { normalize: 'minmax' }), 'normalize cannot be "minmax"'],
])('refuses bad input: %s', (call, message) => {
  expect(call).toThrow(expect.objectContaining({ name: 'HybridError', message: expect.stringContaining(message) }));
});
