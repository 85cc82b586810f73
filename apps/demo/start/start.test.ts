import { execFile } from 'node:child_process';
import { readdir } from 'node:fs/promises';
import { promisify } from 'node:util';
import { HybridClient } from '@hybrid/client';
import { scratchFolder } from '@hybrid/testkit';
import { expect, onTestFinished, test } from 'vitest';
import QUERIES from '../sample/queries.json' with { type: 'json' };
import { fromRoot, launch } from '../src/testing/server.ts';

/** As npm calls it from a folder that holds `notes/`. */
const environment = () => ({
  INIT_CWD: scratchFolder({ 'notes/otters.md': 'Otters hold hands while they sleep.' }),
  HYBRID_START_DIR: scratchFolder(),
});

async function start(args, env) {
  const { url, output, stop } = await launch('tooling/start.js', [...args, '--port', '0'], env);
  onTestFinished(stop);
  return { url, output, index: new HybridClient({ url }).index() };
}

test('alone, it shows each method on the sample and ends on the page', async () => {
  const { url, output, index } = await start([], environment());
  expect(output.match(/^ {2}(BM25 {2}|Vector|Hybrid) [✓✗] /gm)).toHaveLength(21);
  expect(output).not.toContain('Hybrid ✗');
  expect(await (await fetch(url)).text()).toContain('<title>Hybrid</title>');
  const { hits } = await index.search('maxParamLength', { method: 'bm25' });
  expect(hits[0].document.metadata.collection).toBe('Fastify docs');

  await index.embedPending();
  for (const { query, relevant } of QUERIES.filter(({ example }) => example)) {
    expect(relevant, query).toContain((await index.search(query, { typos: true })).hits[0].id);
  }
});

test("with paths, it serves the user's files and writes nothing beside them", async () => {
  const env = environment();
  const { index } = await start(['notes'], env);
  await index.embedPending();
  const { hits } = await index.search('animals resting', { method: 'vector' });
  expect(hits.map(({ document }) => document.source)).toEqual(['notes/otters.md']);
  expect(await readdir(env.INIT_CWD)).toEqual(['notes']);
});

test('with a query first, it prints that search and ends', async () => {
  const env = { ...process.env, ...environment() };
  const args = [fromRoot('tooling/start.js'), 'animals resting', 'notes'];
  const { stdout } = await promisify(execFile)(process.execPath, args, { env });
  expect(stdout).toContain('notes/otters.md:1');
});
