import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { sync } from '@hybrid/ingest';
import { HybridIndex } from '@hybrid/search';
import { expect, it, onTestFinished } from 'vitest';
import { project } from '../testing/run-command.ts';
import { DOCS, PRODUCTS } from '../testing/samples.ts';
import { removePaths } from './remove.ts';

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

it('still follows a file that has lost a row', async () => {
  const { run, ids, folder } = project({ 'a.csv': PRODUCTS, 'b.csv': PRODUCTS, 'note.txt': 'A note.' });
  await run('index . --model none');
  await run('remove --id a.csv#A-200 --id b.csv#A-200');
  rmSync(join(folder, 'a.csv'));
  await run('index .');
  const left = await ids('search --count');
  expect([left.filter((id) => id.startsWith('a.csv')), left.includes('b.csv#A-200')]).toEqual([[], true]);
});

it('leaves a file its flags when its last document is removed', async () => {
  const { run, ids } = project({ 'staff.csv': 'id,role,notes\n1,keeper of otters,private remark' });
  await run('index staff.csv --model none --text-column role');
  await run('remove --id staff.csv#1');
  await run('index .');
  expect([await ids('search otters'), await ids('search remark')]).toEqual([['staff.csv#1'], []]);
});

it("leaves another working folder's sources in an index with no root, as on an engine", async () => {
  const { folder } = project({ 'A/docs/a.md': 'otter', 'B/docs/b.md': 'seal' });
  const [index, start] = [await HybridIndex.open(), process.cwd()];
  onTestFinished(() => process.chdir(start));
  for (const name of ['A', 'B']) {
    process.chdir(join(folder, name));
    await sync(index, ['docs']);
  }
  await removePaths(index, ['docs']);
  await expect(removePaths(index, ['docs'])).rejects.toThrow(/another working folder/);
  expect(await index.sources()).toMatchObject([{ source: 'docs/a.md' }]);
});
