import { isAbove, isBelow } from '@hybrid/core';
import { Random } from '@hybrid/testkit';
import { expect, it } from 'vitest';
import { prefixesBetween, prefixesOf } from './ranges.ts';

const EDGES = [0, -0, 1, -1, 1 + Number.EPSILON, Number.MIN_VALUE, -Number.MIN_VALUE, Number.MAX_VALUE, 16, 255, 256];

it('covers exactly the numbers in a range, with few prefixes', () => {
  const random = new Random(1);
  const numbers = [...EDGES, ...Array.from({ length: 20 }, () => random.normal() * 10 ** random.int(-5, 15))];
  const bound = () =>
    random.chance(0.2)
      ? undefined
      : { key: random.pick([...numbers, Infinity, -Infinity]), inclusive: random.chance(0.5) };
  for (let trial = 0; trial < 500; trial++) {
    const [lower, upper] = [bound(), bound()];
    const prefixes = new Set(prefixesBetween(lower, upper));
    const covered = numbers.filter((number) => prefixesOf(number).some((prefix) => prefixes.has(prefix)));
    expect(covered).toEqual(numbers.filter((number) => isAbove(number, lower) && isBelow(number, upper)));
    expect(prefixes.size).toBeLessThanOrEqual(2 * 15 * 16);
  }
});
