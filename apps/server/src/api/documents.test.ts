import { sync } from '@hybrid/ingest';
import { scratchFolder } from '@hybrid/testkit';
import { expect, test, vi } from 'vitest';
import { HELP, serving } from '../testing/serving.ts';

const LINES = { 'content-type': 'application/x-ndjson' };
const lines = (from, to) =>
  Array.from({ length: to - from }, (_, i) => `${JSON.stringify({ id: `d${from + i}`, text: 'café 😀' })}\n`).join('');

test('documents are written, read, listed and deleted', async () => {
  const { index } = await serving();
  expect(await index.upsert(HELP)).toEqual({ added: 3, updated: 0, unchanged: 0, removed: 0, embedded: 0 });
  await index.patch('kettle', { team: null, sold: new Date(5) });
  expect(await index.get('kettle')).toEqual({ ...HELP[2], metadata: { sold: new Date(5) } });
  const first = await index.list({ limit: 2 });
  expect(first.documents[1].metadata).toEqual({ sold: new Date(5) });
  expect(await index.list({ cursor: first.cursor })).toEqual({ documents: [HELP[1]] });
  expect(await index.upsert(first.documents)).toMatchObject({ unchanged: 2 });
  expect(await index.delete(['kettle', 'unknown'])).toMatchObject({ removed: 1 });
  expect(await index.deleteWhere({ team: 'web' })).toMatchObject({ removed: 1 });
  expect(await index.get('gateway')).toBeUndefined();
});

test('any id and any key of metadata survive', async () => {
  const { index, send } = await serving();
  const ids = ['a/b.md#top', '..', '50% & more?', '12', '2020-01-01', '2020-01-01T00:00Z', '語'.repeat(1024)];
  const metadata = JSON.parse('{"__proto__": "x", "constructor": {"prototype": 1}, "dates": [1]}');
  await index.upsert(ids.map((id) => ({ id, text: id, metadata })));
  for (const id of ids) expect(JSON.stringify(await index.get(id))).toBe(JSON.stringify({ id, text: id, metadata }));
  expect(await index.deleteWhere(JSON.parse('{"__proto__": "y", "dates": 1}'))).toMatchObject({ removed: 0 });
  for (const id of ids) {
    const path = `/indexes/default/documents/${encodeURIComponent(id)}`;
    expect((await send(`GET ${path}`)).json.text).toBe(id);
    expect((await send(`DELETE ${path}`)).json.removed).toBe(1);
    expect((await send(`GET ${path}`)).status).toBe(404);
  }
});

test('JSON Lines are stored while they still arrive, wherever they are cut', async () => {
  const { index, begin } = await serving();
  const bytes = Buffer.from(`${lines(0, 1200)}\r\n{"id": "last", "text": "😀"}`);
  const { outgoing, answer } = begin('POST /indexes/default/documents', { headers: LINES });
  outgoing.write(bytes.subarray(0, -4));
  await vi.waitFor(async () => expect((await index.status()).documents).toBe(1000), 30_000);
  outgoing.end(bytes.subarray(-4));
  expect((await answer).json).toMatchObject({ added: 1201 });
  expect((await index.get('last')).text).toBe('😀');
});

test('JSON Lines go by either of their types, and any other is told which to use', async () => {
  const { send } = await serving();
  const sendAs = async (type) =>
    (await send('POST /indexes/default/documents', { body: lines(0, 2), headers: { 'content-type': type } })).json;
  expect(await sendAs('application/jsonl')).toMatchObject({ added: 2 });
  expect(await sendAs('Application/X-NDJSON; charset=utf-8')).toMatchObject({ unchanged: 2 });
  expect(await sendAs('text/plain')).toMatchObject({ status: 415, remedy: expect.stringContaining('x-ndjson') });
});

test('a bad line is named, with how many are stored', async () => {
  const { index, send } = await serving();
  const body = `${lines(0, 1100)}{"id": 5}\n${lines(1100, 60_000)}`;
  const { json } = await send('POST /indexes/default/documents', { body, headers: LINES });
  expect(json).toMatchObject({ status: 400, code: 'INVALID_DOCUMENT' });
  expect(json.detail).toMatch(/^Line 1101 .* The first 1000 lines are stored/);
  expect((await index.status()).documents).toBe(1000);
});

test('an upload replaces its source, and a bad one changes nothing', async () => {
  const { index, send } = await serving();
  await index.upload('guides/a.md', '# One\nfirst\n# Two\nsecond', { metadata: { team: 'web' } });
  expect(await index.get('guides/a.md#two')).toMatchObject({ source: 'guides/a.md', metadata: { team: 'web' } });
  expect(await index.upload('guides/a.md', new Blob(['# One\nshorter']))).toMatchObject({ updated: 1, removed: 1 });

  // As curl sends it, under the type of a form.
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  await send('POST /indexes/default/files?source=p.jsonl', { body: '{"id":"k","text":"kettle"}', headers });
  await expect(index.upload('p.jsonl', '{"id":"m","text":"mug"}\n{oops')).rejects.toMatchObject({
    code: 'INVALID_FILE',
  });
  await expect(index.upload('b.pdf', 'not a PDF')).rejects.toMatchObject({ code: 'INVALID_FILE' });
  await index.replaceSource('guides/a.md', []);
  expect((await index.list()).documents.map(({ text }) => text)).toEqual(['kettle']);
  expect(await index.sources()).toEqual([{ source: 'p.jsonl' }]);
});

test("an upload's name is never opened", async () => {
  const { index } = await serving();
  const path = `${scratchFolder({ 'notes.txt': 'on the disk' })}/notes.txt`;
  await index.upload(path, 'as sent');
  expect((await index.list()).documents.map(({ text }) => text)).toEqual(['as sent']);
});

test('a folder can be kept in step through the client', async () => {
  const { index } = await serving();
  const root = scratchFolder({ 'a.md': '# A\nalpha', 'b.txt': 'beta' });
  await sync(index, [root], { root });
  expect(await index.sources()).toMatchObject([
    { source: 'a.md', fingerprint: expect.any(String) },
    { source: 'b.txt' },
  ]);
});
