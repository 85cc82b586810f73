import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '@hybrid/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { embeddingServer } from '../testing/embedding-server.ts';
import { project } from '../testing/run-command.ts';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

async function serve({ start }, flags) {
  const running = start(`serve --port 0 ${flags}`);
  await vi.waitFor(() => expect(running.output.stdout, running.output.stderr).toContain('http://127.0.0.1:'), 100_000);
  const index = `${/http:\S+/.exec(running.output.stdout)[0]}/indexes/default`;
  const post = async (path, body = {}) => {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(index + path, { method: 'POST', headers, body: JSON.stringify(body) });
    expect(response.status).toBe(200);
    return response.json();
  };
  return { ...running, index, post };
}

test('every acknowledged write survives SIGKILL', async () => {
  const here = project();
  const { child, post } = await serve(here, '--model none');
  const acknowledged = [];
  const write = async (writer) => {
    for (let i = 0; ; i++) {
      await post('/documents', [{ id: `${writer}-${i}`, text: 'kept' }]);
      if (acknowledged.push(`${writer}-${i}`) === 40) child.kill('SIGKILL');
    }
  };
  await Promise.allSettled(['a', 'b', 'c', 'd'].map(write));
  expect(acknowledged.length).toBeGreaterThanOrEqual(40);
  expect(await here.ids('search kept --limit 100')).toEqual(expect.arrayContaining(acknowledged));
});

test('--field and --synonym add to what the index has stored', async () => {
  const here = project({ 'a.txt': 'otter' });
  await here.run('index a.txt --model none --field brand --synonym tv,telly');
  await serve(here, '--field title:2 --synonym pot,kettle');
  const { fields, synonyms } = (await here.json('status')).settings;
  expect([Object.keys(fields), synonyms.length]).toEqual([['metadata.brand', 'title'], 2]);
});

test('--model is for new indexes, and the others keep their own model or their lack of one', async () => {
  const endpoint = `--endpoint ${(await embeddingServer()).url}`;
  const here = project({ 'a.txt': 'otter' });
  await here.run(`index a.txt --db data/old.db --model openai:old ${endpoint}`);
  await here.run('index a.txt --db data/plain.db --model none');
  const { index } = await serve(here, `--db new.db --data data --model openai:new ${endpoint}`);
  const embedderOf = async (name) => (await (await fetch(new URL(name, index))).json()).embedder;
  expect(await Promise.all(['old', 'plain', 'default'].map(embedderOf))).toEqual([
    'openai:old',
    undefined,
    'openai:new',
  ]);
});

test('--model embeds the queries of an index of supplied vectors', async () => {
  const row = { id: 'a', text: 'otter', vector: Array(26).fill(1) };
  const here = project({ 'rows.jsonl': JSON.stringify(row) });
  await here.run('index rows.jsonl --model none');
  const { post } = await serve(here, `--model openai:letters --endpoint ${(await embeddingServer()).url}`);
  expect((await post('/search', { query: 'seal', method: 'vector' })).hits).toHaveLength(1);
});

test('SIGTERM lets an import finish, and the log is JSON', async () => {
  const { child, index, ended } = await serve(project(), '--model none');
  const { readable, writable } = new TextEncoderStream();
  const writer = writable.getWriter();
  const headers = { 'content-type': 'application/x-ndjson' };
  const answer = fetch(`${index}/documents`, { method: 'POST', headers, body: readable, duplex: 'half' });
  await writer.write('{"id": "a", "text": "before"}\n');
  const metrics = new URL('/metrics', index);
  await vi.waitFor(async () => expect(await (await fetch(metrics)).text()).toContain('{kind="writes"} 1'), 30_000);
  child.kill('SIGTERM');
  await vi.waitFor(() => expect(fetch(new URL('/ready', index))).rejects.toThrow(), 30_000);
  await writer.write('{"id": "b", "text": "after"}\n');
  await writer.close();
  expect(await (await answer).json()).toMatchObject({ added: 2 });
  const { code, stderr } = await ended;
  expect(code).toBe(0);
  expect(
    stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toContainEqual(expect.objectContaining({ level: 'info', route: '/indexes/:name/documents', status: 200 }));
});

test("when the model's processes are killed, searches go on and it starts again", async () => {
  const { child, post } = await serve(project(), '--embedding immediate');
  await post('/documents', [{ id: 'refund', text: 'Return an item for a refund.' }]);
  const search = () => post('/search', { query: 'a refund' });
  await search();
  for (const pid of String(execFileSync('pgrep', ['-P', String(child.pid)])).match(/\d+/g))
    process.kill(Number(pid), 'SIGKILL');
  expect((await search()).hits).toMatchObject([{ id: 'refund' }]);
  await vi.waitFor(async () => expect((await search()).hits[0].scores).toHaveProperty('vector'), 60_000);
});

test('it does not start without a key where it needs one, and quotes none', async () => {
  const { run } = project({ 'none.json': '[]', 'broken.json': '[{"key": secret-0123456789}]' });
  const calls = [
    ['--host 0.0.0.0', {}, /Without a key/],
    ['', { HYBRID_ADMIN_KEY: '' }, /Key 1 is not/],
    ['--keys none.json', {}, /one or more keys/],
    ['--keys broken.json', {}, /^(?!.*secret).*one or more keys/],
  ];
  for (const [flags, env, message] of calls) {
    expect(await run(`serve --port 0 ${flags}`, { env })).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(message),
    });
  }
});

test('the examples in docs/server.md print what their comments show', async () => {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  probe.close();

  const page = readFileSync(pathOf('../../../../docs/server.md'), 'utf8');
  const examples = [...page.matchAll(/```sh\n(.*?)```/gs)].map(([, code]) => code).join('');
  const script = `set -e\n${examples.replaceAll('7707', port).replace(/^# .*/gm, 'printf "\\0"')}`;
  const folder = scratchFolder();
  symlinkSync(pathOf('../../bin/hybrid.js'), `${folder}/hybrid`);
  const env = { ...process.env, HYBRID_PORT: port, PATH: `${folder}:${process.env.PATH}`, no_proxy: '127.0.0.1' };
  const shell = spawn('bash', ['-c', script], { cwd: folder, env, detached: true });
  onTestFinished(() => void (shell.exitCode === 0 || process.kill(-shell.pid, 'SIGKILL')));
  const [printed, complaints, [code]] = await Promise.all([
    text(shell.stdout),
    text(shell.stderr),
    once(shell, 'exit'),
  ]);
  expect(code, complaints).toBe(0);

  const escaped = (part) => part.replace(/\W/g, '\\$&');
  const shown = [...examples.matchAll(/^# (.*)/gm)].map(([, line]) => line.split('…').map(escaped).join('.*'));
  expect(printed.split('\0').slice(0, -1)).toEqual(
    shown.map((line) => expect.stringMatching(new RegExp(`^${line}\\n?$`, 's'))),
  );
});
