import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@hybrid/config/workspace';
import { expect, onTestFinished } from 'vitest';
import { printed, run, start, write } from './shell.js';

const NOTES = {
  'notes/refunds.md': '---\nteam: shop\n---\n# Refunds\n\nSend the item back within 30 days for a refund.\n',
  'notes/errors.html': '<h1>Bad gateway</h1><p>Error code 502: the upstream server failed.</p>',
};

/** Uses each heavy part of the `hybrid` that is installed in `folder`: readers, model, store, server and page. */
export async function expectWorkingCommand(folder) {
  const hybrid = join(write(folder, NOTES), 'node_modules/.bin/hybrid');
  const search = async (...args) => JSON.parse((await run(folder, [hybrid, 'search', '--json', ...args])).stdout).hits;

  cpSync(join(ROOT, 'tooling/docs/fixtures/reports'), join(folder, 'notes'), { recursive: true });
  await run(folder, [hybrid, 'index', 'notes']);
  expect((await search('spring', '--method', 'bm25'))[0].id).toContain('spring.pdf');
  expect((await search('reimbursement', '--method', 'vector'))[0].id).toContain('refunds.md');
  expect(await search('zebra', '--method', 'bm25')).toEqual([]);

  const server = start(folder, [hybrid, 'serve', '--port', '0']);
  onTestFinished(() => void server.kill());
  const address = await printed(server, /http:\/\/[\w.]+:\d+(?=\D)/);
  for (const origin of [address, `http://127.0.0.1:${new URL(address).port}`]) {
    const page = await fetch(origin);
    expect([page.status, await page.text()]).toEqual([200, expect.stringContaining('<script')]);
  }
}
