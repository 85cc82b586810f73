import { expect, test } from 'vitest';
import { stepsOf } from './score-parts.ts';

test('steps follow each other, inside their parent, under any label', () => {
  const terms = [
    { label: 'vector', value: 1 },
    { label: 'tent', value: 2 },
  ];
  const steps = stepsOf([
    { label: 'vector', value: 4 },
    { label: 'bm25', value: 3, parts: terms },
    { label: 'constructor', value: -5 },
  ]);
  expect(steps.map(({ name, tone, from, to }) => [name, tone, from, to])).toEqual([
    ['Meaning', 'vector', 0, 4],
    ['Keywords', 'bm25', 4, 7],
    ['vector', 'bm25', 4, 5],
    ['tent', 'bm25', 5, 7],
    ['Constructor', 'other', 7, 2],
  ]);
});
