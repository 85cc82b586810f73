import { cpSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { NPM_INSTALL, project } from './projects.js';
import { printed, run, start } from './shell.js';

const NEXT = ['node', 'node_modules/next/dist/bin/next'];
const env = { NEXT_TELEMETRY_DISABLED: '1' };

it('serves a Next.js app that uses the store and the local model, with no bundler settings', async () => {
  const folder = project('next');
  cpSync(new URL('../next-app', import.meta.url), folder, { recursive: true });
  await run(folder, NPM_INSTALL);
  await run(folder, [...NEXT, 'build'], env);

  const server = start(folder, [...NEXT, 'start', '--hostname', '127.0.0.1', '--port', '0'], env);
  onTestFinished(() => void server.kill());
  const address = await printed(server, /http:\/\/127\.0\.0\.1:\d+(?=\D)/);
  const first = async (query) => (await (await fetch(`${address}/search?q=${query}`)).json()).hits[0];

  expect(await first('reimbursement')).toMatchObject({ id: 'refunds', scores: { vector: expect.any(Number) } });
  expect(await first('502')).toMatchObject({ id: 'gateway', scores: { bm25: expect.any(Number) } });
});
