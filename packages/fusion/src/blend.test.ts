import { describe, expect, it } from 'vitest';
import { blend, normalizeMax, normalizeMinMax, normalizeZScore } from './index.ts';

const scored = (scores) => Object.entries(scores).map(([id, score]) => ({ id, score }));
const summary = (fused) => fused.map(({ id, score }) => `${id} ${+score.toFixed(6)}`).join(', ');

const keyword = scored({ a: 10, b: 6, c: 2 });
const vector = scored({ b: 0.8, d: 0.6, a: 0.4 });

describe('blend', () => {
  it.each([
    ['min-max', 'b 0.85, d 0.35, a 0.3, c 0'],
    ['max', 'b 0.88, a 0.65, d 0.525, c 0.06'],
    ['z-score', 'b 0.857321, d -0.367423, a -0.489898, c -1.224745'],
    ['none', 'a 3.28, b 2.36, c 0.6, d 0.42'],
  ])('gives the hand-worked scores under %s', (normalize, expected) => {
    expect(summary(blend([keyword, vector], { weights: [0.3, 0.7], normalize }))).toBe(expected);
  });

  it('defaults to min-max in equal parts', () => {
    expect(summary(blend([keyword, vector]))).toBe('b 0.75, a 0.5, d 0.25, c 0');
  });

  it.each(['min-max', 'max', 'z-score'])('lets a lone hit or a tied list count under %s', (normalize) => {
    const tied = scored({ a: 0.1, b: 0.1, c: 0.1 });
    const [first, second] = blend([scored({ c: 3 }), tied, []], { normalize });
    expect(first.id).toBe('c');
    expect(first.score).toBeGreaterThan(second.score);
  });

  it('follows one list when the other has weight 0', () => {
    expect(summary(blend([keyword, vector], { weights: [0, 1] }))).toBe('b 1, d 0.5, a 0, c 0');
    expect(summary(blend([scored({ y: 2, z: 1 }), ['a']], { weights: [1, 0] }))).toBe('y 1, z 0, a 0');
  });

  it('reads distances, by name or when told', () => {
    const rows = vector.map(({ id, score }) => ({ id, distance: 1 - score }));
    expect(summary(blend([rows]))).toBe('b 1, d 0.5, a 0');
    expect(summary(blend([keyword], { lowerIsBetter: [true], normalize: 'max' }))).toBe('c 1, b 0.5, a 0');
  });

  it("reads the caller's own rows and hands them back", () => {
    const [near, far] = [
      { sku: 1, gap: 0.1 },
      { sku: 2, gap: 0.3 },
    ];
    const fused = blend([[{ sku: 3, points: 5 }], [far, near]], {
      id: (row) => row.sku,
      score: (row, list) => (list === 0 ? row.points : row.gap),
      lowerIsBetter: [false, true],
    });
    expect(summary(fused)).toBe('1 0.5, 3 0.5, 2 0');
    expect(fused[0].item).toBe(near);
  });

  it('spaces a list without scores evenly', () => {
    expect(summary(blend([['d', 'c', 'b', 'a']], { normalize: 'max' }))).toBe('d 1, c 0.75, b 0.5, a 0.25');
  });
});

describe('normalisers', () => {
  it.each([
    [normalizeMinMax, [4, 2, 1], [1, 1 / 3, 0]],
    [normalizeMinMax, [5, 5], [1, 1]],
    [normalizeMax, [4, 2, 1], [1, 0.5, 0.25]],
    [normalizeMax, [3, 1, -1], [1, 0.5, 0]],
    [normalizeMax, [-1, -2, -5], [1, 0.75, 0]],
    [normalizeMax, [-2], [1]],
    [normalizeZScore, [3e200, 1e200], [1, -1]],
    [normalizeZScore, [0.1, 0.1, 0.1], [0, 0, 0]],
    [normalizeZScore, [], []],
  ])('%o scales %j', (normalize, scores, expected) => {
    expect(normalize(scores)).toEqual(expected);
  });
});
