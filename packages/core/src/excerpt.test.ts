import { expect, test } from 'vitest';
import { excerptText } from './excerpt.ts';

const passages = [
  { start: 9, text: 'later' },
  { start: 0, text: 'sooner' },
];

test('a short text is whole, and a long one is its passages in reading order', () => {
  expect(excerptText({ document: { text: 'a'.repeat(4000) }, passages })).toBe('a'.repeat(4000));
  expect(excerptText({ document: { text: 'a'.repeat(4001) }, passages })).toBe('sooner … later');
});

test('without passages, a long text is cut between characters', () => {
  expect(excerptText({ document: { text: `${'a'.repeat(3999)}😀` } })).toBe('a'.repeat(3999));
});
