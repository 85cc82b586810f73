import { byScore } from '@hybrid/core';
import { expect, it } from 'vitest';
import { Stages } from './stages.ts';

it('keeps its order when a deeper request turns up a better hit', async () => {
  const picked = Array.from({ length: 150 }, (_, i) => ({ id: `d${i}`, score: i === 120 ? 999 : 500 - i }));
  const depths = [];
  const stages = new Stages(async (depth) => {
    depths.push(depth);
    return { hits: picked.slice(0, depth), last: depth > picked.length };
  });
  const [short, long] = [await stages.top(100), await stages.top(5000)];
  expect(long.slice(0, 100)).toEqual(short);
  expect(long[100].id).toBe('d120');
  expect(long.toSorted(byScore)).toEqual(long);
  expect([long.length, depths]).toEqual([150, [100, 400]]);
});
