import { describe, expect, it } from 'vitest';
import expected from './fixtures/expected.json' with { type: 'json' };
import { compare, evaluate, measure, pairedTest } from './index.ts';
import { holm } from './significance.ts';

const runOf = (lists) =>
  new Map(Object.entries(lists).map(([query, ids]) => [query, [...ids].map((id, i) => ({ id, score: -i }))]));
const labelled = (labels) => Object.entries(labels).map(([id, ids]) => ({ id, text: `${id}?`, relevant: [...ids] }));

describe('measure', () => {
  it.each(Object.keys(expected.rankings[0].values))("gives pytrec_eval's %s", (metric) => {
    for (const { hits, relevant, values } of expected.rankings) {
      expect(measure(metric, [...hits], relevant)).toBeCloseTo(values[metric], 9);
    }
  });

  it('cuts the reciprocal rank off', () => {
    expect(measure('mrr@3', ['a', 'b', 'c'], ['c'])).toBe(1 / 3);
    expect(measure('mrr@2', ['a', 'b', 'c'], ['c'])).toBe(0);
  });

  it('counts a repeated hit once, and takes any string as an id', () => {
    expect(measure('recall@2', ['a', 'a', 'b'], ['a', 'b', 'c'])).toBe(2 / 3);
    expect(measure('mrr', ['constructor', '__proto__'], JSON.parse('{ "__proto__": 1 }'))).toBe(0.5);
  });

  it('scores an empty or missing list as 0', () => {
    expect(measure('precision', [], ['a'])).toBe(0);
    expect(evaluate(runOf({ q1: 'a', other: 'b' }), labelled({ q1: 'a', q2: 'b' }), ['map'])).toEqual({ map: 0.5 });
  });

  it.each([
    [() => measure('ndcg@0', [], []), 'A metric cannot be "ndcg@0"'],
    [() => measure('constructor', [], []), 'A metric cannot be'],
    [() => measure('map', ['1'], [1]), 'A relevant id cannot be 1'],
    [() => measure('map', [1], ['1']), "A hit's id cannot be 1"],
    [() => measure('map', [], 'abc'), 'relevant cannot be "abc"'],
    [() => evaluate(runOf({}), []), 'There are no queries'],
    [() => evaluate(runOf({}), [...labelled({ q: 'a' }), ...labelled({ q: 'b' })]), 'Two queries have the id "q"'],
    [() => pairedTest([1], [1, 0]), 'There are 1 scores and 2'],
  ])('refuses bad input: %s', (call, message) => {
    expect(call).toThrow(message);
  });
});

describe('pairedTest', () => {
  it("gives SciPy's p-values and intervals", () => {
    for (const { scores, baseline, p, interval } of expected.tests) {
      expect(pairedTest(scores, baseline)).toMatchObject({
        p: expect.closeTo(p, 9),
        interval: interval.map((end) => expect.closeTo(end, 9)),
      });
    }
  });

  it('is not convinced by a few queries that agree, or by none that differ', () => {
    expect(pairedTest([1, 1, 1], [0, 0, 0]).p).toBe(0.25);
    expect(pairedTest([1], [0]).p).toBe(1);
    expect(pairedTest([0.1 + 0.2, 1], [0.3, 1])).toMatchObject({ p: 1, difference: 0, same: 2 });
  });

  it('adjusts for several tests', () => {
    expect(holm([0.04, 0.01, 0.03, 0.5]).map((p) => +p.toFixed(9))).toEqual([0.09, 0.04, 0.09, 0.5]);
  });
});

it('compares the last run with the others, and lists its losses, largest first', () => {
  const runs = { old: runOf({ q1: 'a', q2: 'b', q3: 'xc' }), new: runOf({ q1: 'xa', q2: 'x', q3: 'c' }) };
  const { methods, contrasts } = compare(runs, labelled({ q1: 'a', q2: 'b', q3: 'c' }), { metrics: ['mrr'] });
  expect(methods).toEqual({ old: { mrr: 2.5 / 3 }, new: { mrr: 0.5 } });
  expect(contrasts).toMatchObject([{ method: 'new', baseline: 'old', better: 1, worse: 2, significant: false }]);
  expect(contrasts[0].worseQueries).toEqual([
    { id: 'q2', text: 'q2?', score: 0, rank: null, baselineScore: 1, baselineRank: 1 },
    { id: 'q1', text: 'q1?', score: 0.5, rank: 2, baselineScore: 1, baselineRank: 1 },
  ]);
});
