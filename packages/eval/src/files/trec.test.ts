import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@hybrid/testkit';
import { expect, it } from 'vitest';
import { readRun, writeRun } from './trec.ts';

const fileWith = (text) => join(scratchFolder({ run: text }), 'run');
const idsOf = (hits) => hits.map(({ id }) => id);

it('writes six columns', async () => {
  const path = fileWith('');
  await writeRun(path, new Map([['q1', [{ id: 'a b', score: 1.5 }]]]), 'auto');
  expect(readFileSync(path, 'utf8')).toBe('q1 Q0 a%20b 1 1.5 auto\n');
});

it('keeps odd ids and the order of ties, also in 32-bit floats', async () => {
  const ids = ['a b', 'a%20b', 'c\n%', 'd%41', 'e', 'f', 'g'];
  const scores = [3, 3, 3 - 1e-12, 0, 0, -2, -2];
  const path = fileWith('');
  await writeRun(path, new Map([['q 1', ids.map((id, i) => ({ id, score: scores[i] }))]]));
  const hits = (await readRun(path)).get('q 1');
  expect(idsOf(hits)).toEqual(ids);
  expect(new Set(hits.map(({ score }) => Math.fround(score))).size).toBe(ids.length);
});

it('orders a run as trec_eval does, whatever its ranks say', async () => {
  const run = await readRun(fileWith('q Q0 a 1 1 x\r\nq\tQ0\tb\t2\t1\tx\r\nq Q0 c 3 2e0 x\r\n'));
  expect(idsOf(run.get('q'))).toEqual(['c', 'b', 'a']);
});

it('refuses judgements given as a run', async () => {
  await expect(readRun(fileWith('q 0 a 1'))).rejects.toThrow('run:1: "q 0 a 1" is not a line of a run');
});
