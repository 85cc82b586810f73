import { describe, expect, it } from 'vitest';
import { rrf } from './index.ts';

const scored = (scores) => Object.entries(scores).map(([id, score]) => ({ id, score }));
const ranksOf = (fused) => Object.fromEntries(fused.map(({ id, ranks }) => [id, ranks[0]]));

describe('rrf', () => {
  it('adds weight / (60 + rank), with ranks from 1', () => {
    const fused = rrf([scored({ a: 9, b: 4 }), scored({ b: 0.8, c: 0.7 })], { weights: [1, 1.5] });
    expect(fused).toMatchObject([
      { id: 'b', score: expect.closeTo(0.0407192, 7), ranks: [2, 1], item: { id: 'b', score: 4 }, lift: 0 },
      { id: 'c', shares: [0, expect.closeTo(0.0241935, 7)], ranks: [null, 2] },
      { id: 'a', shares: [1 / 61, 0], ranks: [1, null] },
    ]);
  });

  it('takes any number of lists of bare ids, and a k of 0', () => {
    const fused = rrf([[7, 0], [0], [3, 7, 0], []], { k: 0 });
    expect(fused.map(({ id, score }) => [id, score])).toEqual([
      [0, 1 / 2 + 1 + 1 / 3],
      [7, 1.5],
      [3, 1],
    ]);
    expect(rrf([])).toEqual([]);
  });

  it('gives tied items one rank, so the other list decides between them', () => {
    expect(ranksOf(rrf([scored({ a: 2, b: 2, c: 1 })]))).toEqual({ a: 1, b: 1, c: 3 });
    expect(rrf([scored({ a: 2, b: 2 }), ['b', 'a']])[0].id).toBe('b');
  });

  it('counts a repeated id once, at its best', () => {
    expect(ranksOf(rrf([['a', 'a', 'b', 'a']]))).toEqual({ a: 1, b: 2 });
    const chunks = [...scored({ a: 1, b: 2 }), { id: 'a', score: 3 }];
    expect(rrf([chunks])[0]).toMatchObject({ id: 'a', score: 1 / 61, item: { score: 3 } });
  });

  it('believes stated ranks, but not scores that are called rank', () => {
    const ranked = (ranks) => Object.entries(ranks).map(([id, rank]) => ({ id, rank }));
    expect(ranksOf(rrf([ranked({ a: 12, b: 11, c: 11 })]))).toEqual({ a: 12, b: 11, c: 11 });
    expect(ranksOf(rrf([ranked({ a: 0.9, b: 0.1 })]))).toEqual({ a: 1, b: 2 });
  });

  it('breaks ties by id, and takes any string as an id', () => {
    const ids = rrf([['constructor'], ['__proto__'], ['1'], [1]]).map(({ id }) => id);
    expect(ids).toEqual([1, '1', '__proto__', 'constructor']);
  });
});
