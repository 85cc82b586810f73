import { describe, expect, it } from 'vitest';
import { resolveFields } from '../fields.ts';
import { checkBatch, checkDocument } from './document.ts';
import { LIMITS } from './limits.ts';
import { checkChoice, checkKeys, checkNumber, checkPage, checkQuery } from './options.ts';
import { checkVector } from './vector.ts';

const document = (parts) => () => checkDocument({ id: 'a', text: '', ...parts });
const nested = (depth) => (depth === 0 ? 1 : { a: nested(depth - 1) });

describe('a refusal names its cause', () => {
  it.each([
    ['INVALID_DOCUMENT', 'An id is missing', document({ id: undefined })],
    ['INVALID_DOCUMENT', '7 is not an id', document({ id: 7 })],
    ['INVALID_DOCUMENT', 'half a character', document({ id: 'a\ud83d' })],
    ['INVALID_DOCUMENT', 'The text of "a" is undefined', document({ text: undefined })],
    ['INVALID_DOCUMENT', 'The metadata of "a" is an array', document({ metadata: [] })],
    ['INVALID_DOCUMENT', 'holds NaN', document({ metadata: { list: [Number.NaN] } })],
    ['INVALID_DOCUMENT', 'cannot be stored', document({ metadata: { at: new Date('never') } })],
    ['INVALID_DOCUMENT', 'not a list', () => checkBatch('ids', 'abc')],
    ['INVALID_QUERY', 'not text', () => checkQuery(502)],
    ['INVALID_VECTOR', 'is empty', () => checkVector('It', [])],
    ['INVALID_VECTOR', 'at position 1', () => checkVector('It', [0, 1e39])],
    ['DIMENSION_MISMATCH', '2 dimensions, and the index has 3', () => checkVector('It', [0, 1], 3)],
    ['INVALID_OPTION', '"limt" is not known', () => checkKeys('options', { limt: 1 }, ['limit'])],
    ['INVALID_OPTION', 'one of "a", "b"', () => checkChoice('method', 'c', ['a', 'b'])],
    ['INVALID_OPTION', 'from 0 up to 1', () => checkNumber('alpha', 1.1, { min: 0, max: 1 })],
    ['INVALID_OPTION', 'limit cannot be 1.5', () => checkPage(1.5)],
    ['INVALID_OPTION', '"metadata.<key>"', () => resolveFields({ sku: {} })],
  ])('%s: %s', (code, words, check) => {
    expect(check).toThrow(expect.objectContaining({ code, message: expect.stringContaining(words) }));
  });
});

it.each([
  ['queryCharacters', (n) => checkQuery('x'.repeat(n))],
  ['idCharacters', (n) => document({ id: 'x'.repeat(n) })()],
  ['documentBytes', (n) => document({ title: 'x'.repeat(n % 2), text: 'é'.repeat(n / 2) })()],
  ['resultDepth', (n) => checkPage(10, n - 10)],
  ['nestingDepth', (n) => document({ metadata: nested(n) })()],
  ['dimensions', (n) => checkVector('It', new Float32Array(n))],
])('%s allows its limit and refuses one more', (name, check) => {
  check(LIMITS[name]);
  const message = expect.stringContaining(`the limit is ${LIMITS[name].toLocaleString('en')}`);
  expect(() => check(LIMITS[name] + 1)).toThrow(expect.objectContaining({ code: 'LIMIT_EXCEEDED', message }));
});

it('keeps a 0 where there is a default', () => {
  expect(checkPage(0)).toEqual({ limit: 0, offset: 0 });
  expect(resolveFields({ title: { weight: 0 } }).map(({ weight }) => weight)).toEqual([0, 1]);
});
