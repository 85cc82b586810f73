import { expect, it } from 'vitest';
import { project } from '../testing/run-command.ts';
import { DOCS, PRODUCTS } from '../testing/samples.ts';

it('removes by path, id and filter, and nothing when part of the call is wrong', async () => {
  const { run, json, ids } = project({ ...DOCS, 'docs.csv': PRODUCTS });
  await run('index . --model none');
  expect((await run('remove docs nowhere')).code).toBe(1);
  expect((await run('remove --filter {}')).code).toBe(2);
  expect(await json('status --sources')).toHaveLength(4);

  await run('remove docs');
  expect((await run('remove --filter {"brand":"Acme"}')).stdout).toBe('Removed 2 documents.\n');
  await run('remove --id docs.csv#A-200');
  expect(await ids('search --count')).toEqual(['docs.csv#B-100']);
});
