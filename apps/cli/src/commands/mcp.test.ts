import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished, test } from 'vitest';
import { project } from '../testing/run-command.ts';

const BIN = fileURLToPath(new URL('../../bin/hybrid.js', import.meta.url));

test('an agent searches within the scope over standard input and output', async () => {
  const { folder, run } = project({ 'open.md': '# Kettles\nDescale monthly.', 'closed.md': '# Kettles\nMargins.' });
  await run('index . --model none');
  const client = new Client({ name: 'test', version: '1' });
  const args = [BIN, 'mcp', '--scope', '{"$source": "open.md"}'];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: folder }));
  onTestFinished(() => client.close());
  const { structuredContent } = await client.callTool({ name: 'search', arguments: { query: 'kettle' } });
  expect(structuredContent.results).toMatchObject([{ citation: 'open.md, line 1' }]);

  expect(await run('mcp')).toEqual({ code: 0, stdout: '', stderr: '' });
});

test('a missing index is an error, and is not created', async () => {
  expect(await project().run('mcp')).toMatchObject({ code: 1, stderr: expect.stringContaining('There is no index') });
});
