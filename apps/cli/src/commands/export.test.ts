import { expect, it } from 'vitest';
import { project } from '../testing/run-command.ts';

const ROWS = [
  { id: 'a', text: 'first', vector: [1, 0], metadata: { team: 'web' } },
  { id: 'b', text: 'second', vector: [0, 1], metadata: { team: 'ops' } },
];

it('exports documents with their own vectors, and backs up an index that checks out', async () => {
  const { run, ids } = project({ 'rows.jsonl': ROWS.map((row) => JSON.stringify(row)).join('\n') });
  await run('index rows.jsonl --bare-ids --model none');
  expect(JSON.parse((await run('export --filter {"team":"ops"}')).stdout)).toMatchObject(ROWS[1]);

  await run('export --backup copy.db');
  expect(await run('check --db copy.db')).toMatchObject({ code: 0, stdout: expect.stringContaining('sound: 2') });
  expect(await ids('search --vector [0.1,1] --db copy.db')).toEqual(['b', 'a']);
});
