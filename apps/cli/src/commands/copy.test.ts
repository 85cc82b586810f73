import { expect, it } from 'vitest';
import { project } from '../testing/run-command.ts';

const ROWS = [
  { id: 'a', text: 'first', vector: [1, 0] },
  { id: 'b', text: 'second', vector: [0, 1] },
];

it('copies an index with its vectors, and skips what is there', async () => {
  const { run, json, ids } = project({ 'rows.jsonl': ROWS.map((row) => JSON.stringify(row)).join('\n') });
  await run('index rows.jsonl --bare-ids --model none');
  expect(await run('copy .hybrid/index.db other.db')).toMatchObject({ code: 0, stdout: 'Copied 2 documents.\n' });
  expect(await json('copy .hybrid/index.db other.db')).toMatchObject({ added: 0, unchanged: 2 });
  expect(await ids('search --vector [0.1,1] --db other.db')).toEqual(['b', 'a']);
});

it('refuses a wrong address without repeating it, and two places at once', async () => {
  const { run } = project();
  const { code, stderr } = await run('copy solr://user:secret@localhost/docs other.db');
  expect([code, stderr.includes('secret')]).toEqual([2, false]);
  expect(await run('status --db a.db --engine chroma+http://localhost')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('either --db or --engine'),
  });
});

it('reads either place from a variable', async () => {
  const { run, ids } = project({ 'a.txt': 'otter' });
  await run('index a.txt --model none');
  const env = { FROM: '.hybrid/index.db', TO: 'other.db' };
  expect(await run('copy env:FROM env:TO', { env })).toMatchObject({ code: 0 });
  expect(await ids('search otter --db other.db')).toHaveLength(1);
  expect(await run('copy other.db env:HYBRID_ENGINE')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('HYBRID_ENGINE is not set'),
  });
});

it('does not check a file in place of the engine, and takes an empty HYBRID_ENGINE for none', async () => {
  const { run } = project({ 'a.txt': 'otter' });
  await run('index a.txt --model none');
  const env = { HYBRID_ENGINE: 'chroma+http://localhost/docs' };
  expect((await run('check', { env })).stderr).toContain('not available on an engine');
  expect(await run('check --db .hybrid/index.db', { env })).toMatchObject({ code: 0 });
  expect(await run('check', { env: { HYBRID_ENGINE: '' } })).toMatchObject({ code: 0 });
});
