import { Random } from '@hybrid/testkit';
import { expect, it } from 'vitest';
import { tune } from './tune.ts';

const queries = Array.from({ length: 40 }, (_, i) => ({ id: `${i}`, text: `${i}`, relevant: ['right'] }));

/** An index that puts the right document at the rank that `rankOf` gives. */
const indexWith = (rankOf) => ({
  async search(text, settings) {
    const ids = [...Array.from({ length: rankOf(settings, Number(text)) - 1 }, (_, i) => `wrong ${i}`), 'right'];
    return { hits: ids.map((id) => ({ id, score: 0 })) };
  },
});

it('finds the settings that help, leaves the rest unset, and tries none twice', async () => {
  let searches = 0;
  const index = indexWith(({ fusion, b }) => {
    searches++;
    return 4 - Number(fusion?.k === 10 && fusion.weights[1] === 2) - Number(b === 0.3);
  });
  const result = await tune(index, queries, { metric: 'mrr' });
  expect(result).toMatchObject({ baseline: 0.25, heldOut: 0.5, improved: true });
  expect(result.ranking).toEqual({ fusion: { type: 'rrf', k: 10, weights: [1, 2] }, b: 0.3 });
  expect(searches).toBe(result.trials.length * queries.length);
});

it('keeps the defaults when the best trial wins by luck', async () => {
  let fooled = 0;
  for (let seed = 0; seed < 20; seed++) {
    const random = new Random(seed);
    const { trials, baseline, improved, ranking } = await tune(
      indexWith(() => random.int(1, 5)),
      queries,
    );
    expect(trials[0].score).toBeGreaterThanOrEqual(baseline);
    if (improved) fooled++;
    else expect(ranking).toEqual({});
  }
  expect(fooled).toBeLessThanOrEqual(1);
});

it('never scores a query with settings that it helped to choose', async () => {
  // Each value of k1 helps the queries of one fold alone.
  const index = indexWith(({ k1 }, query) => (k1 === query % 5 ? 1 : 2));
  const result = await tune(index, queries, { metric: 'mrr', space: { fusion: [], k1: [0, 1, 2, 3, 4], b: [] } });
  expect(result.trials[0].score).toBe(0.6);
  expect(result).toMatchObject({ heldOut: 0.5, improved: false });
});

it('refuses too few queries, and stops when told', async () => {
  const index = indexWith(() => 1);
  await expect(tune(index, queries.slice(0, 3))).rejects.toThrow('5 folds need as many queries');
  await expect(tune(index, queries, { signal: AbortSignal.abort() })).rejects.toMatchObject({ name: 'AbortError' });
});
