import { Random } from '@hybrid/testkit';
import { describe, expect, it } from 'vitest';
import { HybridError } from '../errors.ts';
import { fieldsOf, satisfies } from './condition.ts';
import { parseFilter, parseNarrowingFilter } from './parse-filter.ts';

const DOCUMENTS = [
  { id: 'a', text: 'Bad gateway', source: 'kb.md', metadata: { n: 1, tags: ['x', 'y'], at: new Date('2024-03-01') } },
  { id: 'b', text: 'Not found', metadata: { n: 2, tags: [], by: [{ name: 'Ana' }], at: '2024-03-01T02:00+02:00' } },
  { id: 'c', text: '', metadata: { n: '1', open: false, 'by.name': 'Bo', tags: null, at: '2025-01-01' } },
  { id: 'd', text: '' },
];

const matching = (filter) => {
  const condition = parseFilter(filter);
  return DOCUMENTS.flatMap((document) => (satisfies(document, condition) ? document.id : [])).join('');
};

it.each([
  [{ n: 1 }, 'a'],
  [{ n: '1' }, 'c'],
  [{ n: { $ne: 1 } }, 'bcd'],
  [{ n: { $gt: 1 } }, 'b'],
  [{ n: { $gte: 1, $lt: 2 } }, 'a'],
  [{ n: { $not: { $lte: 1 } } }, 'bcd'],
  [{ n: { $in: [] } }, ''],
  [{ tags: 'y' }, 'a'],
  [{ tags: { $nin: ['x'] } }, 'bcd'],
  [{ tags: { $exists: true } }, 'abc'],
  [{ tags: null }, 'cd'],
  [{ open: false }, 'c'],
  [{ 'by.name': { $in: ['Ana', 'Bo'] } }, 'bc'],
  [{ by: { name: 'Ana' } }, 'b'],
  [{ at: '2024-03-01' }, 'ab'],
  [{ at: { $gt: new Date('2024-06-01') } }, 'c'],
  [{ constructor: { $exists: true } }, ''],
  [{ $id: { $gte: 'c' } }, 'cd'],
  [{ $source: 'kb.md' }, 'a'],
  [{ $contains: 'gate' }, 'a'],
  [{ $or: [{ n: 2 }, { open: false }], $not: { $id: 'c' } }, 'b'],
])('%j matches "%s"', (filter, ids) => expect(matching(filter)).toBe(ids));

it('names the fields that a filter reads', () => {
  expect(fieldsOf(parseFilter({ $or: [{ a: 1 }, { $not: { b: { c: 2 } } }], $contains: 'x' }))).toEqual([
    'a',
    'b.c',
    '$contains',
  ]);
});

describe('nothing but {} means everything', () => {
  it.each([
    [undefined],
    [null],
    ['team'],
    [{ a: undefined }],
    [{ a: { $ne: undefined } }],
    [{ a: { $in: [undefined] } }],
    [{ a: {} }],
    [{ a: [1] }],
    [{ a: Number.NaN }],
    [{ a: { $gt: new Date(Number.NaN) } }],
    [{ a: { $regex: 'x' } }],
    [{ $and: [] }],
    [{ $or: [{}] }],
    [{ $contains: '' }],
  ])('%o is refused', (filter) => {
    expect(() => parseFilter(filter)).toThrow(expect.objectContaining({ code: 'INVALID_FILTER' }));
  });

  it('and a deletion refuses that too', () => {
    expect(parseFilter({})).toBeUndefined();
    expect(() => parseNarrowingFilter({}, 'deleting')).toThrow('would match every document');
  });
});

it('takes a depth of 32 and no more', () => {
  const nested = (depth) => (depth === 1 ? { n: 1 } : { $not: nested(depth - 1) });
  expect(matching(nested(32))).toBe('bcd');
  expect(() => parseFilter(nested(33))).toThrow(expect.objectContaining({ code: 'LIMIT_EXCEEDED' }));
});

it('agrees with a plain predicate on random filters', () => {
  const random = new Random(1);
  const comparisons = {
    $eq: (values, n) => values.includes(n),
    $ne: (values, n) => !values.includes(n),
    $gt: (values, n) => values.some((value) => value > n),
    $lte: (values, n) => values.some((value) => value <= n),
  };
  function generate(depth) {
    const kind = depth === 0 ? 'leaf' : random.pick(['leaf', '$and', '$or', '$not']);
    if (kind === 'leaf') {
      const [field, operator, n] = [random.pick('pq'), random.pick(Object.keys(comparisons)), random.int(0, 3)];
      return [{ [field]: { [operator]: n } }, (row) => comparisons[operator]([row[field] ?? []].flat(), n)];
    }
    const [[left, isLeft], [right, isRight]] = [generate(depth - 1), generate(depth - 1)];
    if (kind === '$not') return [{ $not: left }, (row) => !isLeft(row)];
    const join = kind === '$and' ? 'every' : 'some';
    return [{ [kind]: [left, right] }, (row) => [isLeft, isRight][join]((holds) => holds(row))];
  }
  const value = () => random.pick([undefined, random.int(0, 3), [random.int(0, 3), random.int(0, 3)]]);
  for (let round = 0; round < 2000; round++) {
    const [filter, holds] = generate(3);
    const metadata = { p: value(), q: value() };
    const document = { id: 'a', text: '', metadata };
    expect(satisfies(document, parseFilter(filter)), JSON.stringify([filter, metadata])).toBe(holds(metadata));
  }
});

it('answers any value with a condition that can be tested, or a HybridError', () => {
  const random = new Random(2);
  const keys = 'n tags by.name __proto__ . $and $or $not $in $nin $gt $eq $exists $contains $id $x'.split(' ');
  const leaves = [undefined, null, true, 0, Number.NaN, Infinity, '', 'x', '2024-13-45', new Date(0), 1n, new Map()];
  function junk(depth) {
    if (depth === 0 || random.chance(0.25)) return random.pick(leaves);
    const items = Array.from({ length: random.int(0, 2) }, () => junk(depth - 1));
    return random.chance(0.25) ? items : Object.fromEntries(items.map((item) => [random.pick(keys), item]));
  }
  const outcomes = new Set();
  for (let round = 0; round < 5000; round++) {
    try {
      outcomes.add(typeof matching({ [random.pick(keys)]: junk(3) }));
    } catch (error) {
      outcomes.add(error instanceof HybridError ? error.code : error);
    }
  }
  expect(outcomes).toEqual(new Set(['string', 'INVALID_FILTER']));
});

it('tells apart ids and sources that read as one time', () => {
  const names = ['2024-01-15T10:00:00.000123Z', '2024-01-15T10:00:00.000456Z', '2024-01-15 10:00'];
  for (const field of ['$id', '$source']) {
    const condition = parseFilter({ [field]: names[0] });
    expect(names.filter((id) => satisfies({ id, source: id, text: '' }, condition))).toEqual([names[0]]);
  }
});
