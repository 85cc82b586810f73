import { expect, it } from 'vitest';
import { project } from './testing/run-command.ts';

it('lists its commands, and gives its version', async () => {
  const { run } = project();
  expect(await run('--help')).toMatchObject({ code: 0, stdout: expect.stringMatching(/index.*search.*eval.*tune/s) });
  expect((await run('--version')).stdout).toMatch(/^\d+\.\d+\.\d+/);
});

it.each([
  ['', 'Usage: hybrid'],
  ['serach x', 'Did you mean search?'],
  ['search', 'The query is missing'],
  ['search x --method fast', 'Allowed choices are auto, hybrid, bm25, vector'],
  ['search x --limit ten', 'Pass a number'],
  ['search x --filter {a:1}', 'It is not JSON'],
  ['search x --db a --from b', 'either --db or --from'],
  ['search x --alpha 0.5 --rrf-k 3', 'two fusion formulas'],
  ['search x --from a.txt --model none --limit -1', 'limit cannot be -1'],
  ['search x --from a.txt --model none --filter {"a":{"$near":1}}', '$near'],
  ['search x --settings a.txt', 'not valid JSON'],
  ['index', 'Name the files'],
  ['remove', 'Pass paths, --id or --filter'],
])('ends the wrong call "%s" with code 2', async (args, message) => {
  const result = await project({ 'a.txt': 'text' }).run(args);
  expect(result).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
});

it.each([
  ['search x --json', 'There is no index at .hybrid/index.db'],
  ['search x --from nowhere --json', 'no such file'],
  ['check --db a.txt', 'a.txt'],
  ['serve --keys nowhere.json', 'no file of keys'],
])('ends the failure "%s" with code 1', async (args, message) => {
  const result = await project({ 'a.txt': 'This is not an index.' }).run(args);
  expect(result).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining(message) });
});

it('ends quietly when its reader leaves', async () => {
  const rows = Array.from({ length: 500 }, (_, id) => JSON.stringify({ id, text: 'word '.repeat(200) }));
  const { run, start } = project({ 'rows.jsonl': rows.join('\n') });
  await run('index rows.jsonl --model none');
  const { child, ended } = start('export');
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
});
