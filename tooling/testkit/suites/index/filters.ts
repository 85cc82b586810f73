import { describe, expect, it } from 'vitest';
import { Random } from '../../src/random.ts';
import { found, listed } from './samples.ts';

const NUMBERS = [0, 1, 2, 2.5, -1, -0.001, 1e-300, 2 ** 53, -1e300];
const TIMES = [new Date(0), new Date('2024-05-01'), '2024-05-01T02:00:00+02:00', '1969-01-01'];
const VALUES = [
  ...NUMBERS,
  ...TIMES,
  'web',
  'Web',
  'two words',
  '2',
  'true',
  '',
  'a*',
  'x'.repeat(300),
  true,
  false,
  null,
];
const FIELDS = ['a', 'b', 'c.d'];

function randomMetadata(random) {
  const value = () =>
    random.int(0, 3) ? random.pick(VALUES) : Array.from({ length: random.int(0, 3) }, () => random.pick(VALUES));
  const entries = [
    ['a', value()],
    ['b', random.pick(NUMBERS)],
    random.int(0, 1) ? ['c', [{ d: value() }]] : ['c.d', value()],
  ];
  return Object.fromEntries(entries.filter(() => random.int(0, 4)));
}

function randomFilter(random, depth = 2) {
  const kind = random.int(0, depth > 0 ? 8 : 5);
  if (kind === 6) return { $not: randomFilter(random, depth - 1) };
  if (kind > 6)
    return { [kind === 7 ? '$and' : '$or']: [randomFilter(random, depth - 1), randomFilter(random, depth - 1)] };
  const range = (bounds) => ({ [random.pick(['$gt', '$gte', '$lt', '$lte'])]: random.pick(bounds) });
  const tests = [
    random.pick(VALUES),
    { $ne: random.pick(VALUES) },
    { [random.pick(['$in', '$nin'])]: Array.from({ length: random.int(0, 3) }, () => random.pick(VALUES)) },
    { $exists: random.pick([true, false]) },
    range(NUMBERS),
    range(TIMES),
  ];
  return { [random.pick(FIELDS)]: tests[kind] };
}

/** What passes, as a listing and as each leg sees it. */
async function passing(index, filter) {
  const leg = async (options) => (await found(index, 'lid', { ...options, filter, limit: 100 })).sort();
  return Promise.all([listed(index, filter), leg({ method: 'bm25' }), leg({ method: 'vector', vector: [1, 1, 1] })]);
}

export function describeFilters({ fresh, oracle, sameOrRefused }) {
  describe('filters', () => {
    it('admits the very same documents in listings and in both legs', async () => {
      const random = new Random(3);
      const documents = Array.from({ length: 50 }, (_, i) => ({
        id: `d${i}`,
        text: `lid ${i % 2 ? 'Copper pot' : 'copper pan'}`,
        metadata: randomMetadata(random),
        vector: [1, Math.sin(i), Math.cos(i)],
        ...(i % 5 === 0 && { source: `s${i % 2}` }),
      }));
      const pair = [(await fresh(documents)).index, await oracle(documents)];
      const fixed = [
        { $source: 's0' },
        { $id: { $in: ['d1', 'd7'] } },
        { b: { $gte: 2.5 } },
        { b: { $ne: 2 } },
        { b: 2 },
      ];
      for (const filter of [...fixed, ...Array.from({ length: 60 }, () => randomFilter(random))]) {
        expect(await passing(pair[0], filter), JSON.stringify(filter)).toEqual(await passing(pair[1], filter));
      }
      for (const filter of [
        { $contains: 'Copper' },
        { $not: { $contains: 'pot' } },
        { $or: [{ b: 1 }, { $contains: 'pan' }] },
      ]) {
        await sameOrRefused('$contains', pair, (index) => passing(index, filter));
      }
      await sameOrRefused('with a string', pair, (index) => passing(index, { a: { $gt: 'two' } }));
    });
  });
}
