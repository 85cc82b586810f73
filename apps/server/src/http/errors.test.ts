import { HybridIndex } from '@hybrid/search';
import { expect, test, vi } from 'vitest';
import { HELP, serving } from '../testing/serving.ts';

const SEARCH = 'POST /indexes/default/search';
const UPSERT = 'POST /indexes/default/documents';
const raw = (body, type = 'application/json') => ({ body, headers: { 'content-type': type } });
const deep = `${'{"a":'.repeat(50_000)}1${'}'.repeat(50_000)}`;
const withDates = (dates) => ({ json: [{ id: 'a', text: '', metadata: { list: [], word: 'soon' }, dates }] });

const CASES = [
  [SEARCH, raw('{"query": '), 400, 'INVALID_OPTION'],
  [SEARCH, raw(Buffer.from('{"query": "\xff"}', 'latin1')), 400, 'INVALID_OPTION'],
  [SEARCH, raw('query=a', 'text/plain'), 415, 'INVALID_OPTION'],
  [SEARCH, {}, 400, 'INVALID_OPTION'],
  [SEARCH, { json: { query: 5 } }, 400, 'INVALID_QUERY'],
  [SEARCH, { json: { query: 'a', model: 'other/model' } }, 400, 'INVALID_OPTION'],
  [SEARCH, { json: { query: 'a', limit: 10_001 } }, 400, 'LIMIT_EXCEEDED'],
  [SEARCH, { json: { query: 'a', filter: { team: { $like: 'w' } } } }, 400, 'INVALID_FILTER'],
  [SEARCH, { json: { query: 'a', filter: null } }, 400, 'INVALID_FILTER'],
  [SEARCH, raw(`{"query": "a", "filter": ${deep}}`), 400, 'LIMIT_EXCEEDED'],
  [SEARCH, { json: { query: 'a', vector: [null] } }, 400, 'INVALID_VECTOR'],
  [SEARCH, { json: { query: 'a', method: 'vector' } }, 409, 'EMBEDDER_REQUIRED'],
  ['GET /indexes/default/search', {}, 400, 'INVALID_QUERY'],
  ['GET /indexes/default/search?query=a&query=b', {}, 400, 'INVALID_OPTION'],
  ['GET /indexes/default/search?query=a&limit=', {}, 400, 'INVALID_OPTION'],
  ['GET /indexes/default/search?query=a&filter={', {}, 400, 'INVALID_FILTER'],
  ['GET /indexes/default/documents?scope={}', {}, 400, 'INVALID_FILTER'],
  ['GET /indexes/default/documents/%ff', {}, 400, 'INVALID_OPTION'],
  ['GET /indexes/missing/search?query=a', {}, 404, 'NOT_FOUND'],
  [UPSERT, { json: [{ id: 'new', text: '' }, { id: 'a' }] }, 400, 'INVALID_DOCUMENT'],
  [UPSERT, { json: [{ id: 'a'.repeat(1025), text: '' }] }, 400, 'LIMIT_EXCEEDED'],
  [UPSERT, raw(`[{"id": "a", "text": "", "metadata": ${deep}}]`), 400, 'LIMIT_EXCEEDED'],
  [UPSERT, withDates([['metadata', 'list', 'length']]), 400, 'INVALID_DOCUMENT'],
  [UPSERT, withDates([['metadata', 'word']]), 400, 'INVALID_DOCUMENT'],
  ['POST /indexes/default/delete', { json: { filter: {} } }, 400, 'INVALID_FILTER'],
  ['POST /indexes/default/delete', { json: {} }, 400, 'INVALID_FILTER'],
  ['POST /indexes/default/delete', raw('{}', 'application/x-ndjson'), 415, 'INVALID_OPTION'],
  ['POST /indexes/default/files?source=a.md', raw('--x--', 'multipart/form-data; boundary=x'), 415, 'INVALID_FILE'],
  ['POST /indexes/default/files?source=a.md', {}, 400, 'INVALID_FILE'],
  ['PUT /indexes/more', { json: { model: 'other/model' } }, 400, 'INVALID_OPTION'],
  ['PUT /indexes/default/search', { json: {} }, 405, 'UNSUPPORTED'],
  ['QUERY /health', {}, 405, 'UNSUPPORTED'],
  ['GET /nothing', {}, 404, 'NOT_FOUND'],
  ['GET /%00', {}, 403, 'INVALID_OPTION'],
];

test('bad input gets problem JSON with its code, and changes nothing', async () => {
  const { index, send } = await serving();
  await index.upsert(HELP);
  for (const [line, sent, status, code] of CASES) {
    const answer = await send(line, sent);
    expect.soft([line, answer.status, answer.json], answer.text).toMatchObject([line, status, { status, code }]);
    expect.soft(answer.headers['content-type']).toContain('application/problem+json');
  }
  expect((await index.status()).documents).toBe(3);
});

test('a body past its limit is refused before it is sent', async () => {
  const { begin } = await serving();
  for (const [line, megabytes] of [
    [UPSERT, 64],
    ['POST /indexes/default/files?source=a.txt', 64],
    [SEARCH, 4],
  ]) {
    const headers = { 'content-type': 'application/json', 'content-length': String(megabytes * 2 ** 20 + 1) };
    const { outgoing, answer } = begin(line, { headers });
    outgoing.flushHeaders();
    const detail = expect.stringContaining(`${megabytes} MB`);
    expect((await answer).json).toMatchObject({ status: 413, code: 'LIMIT_EXCEEDED', detail });
    outgoing.destroy();
  }
});

test('the client is told of a body past the limit, though it sends it all', async () => {
  const { index } = await serving();
  await expect(index.upload('a.txt', new Uint8Array(65 * 2 ** 20))).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
});

test("an unexpected error's message reaches neither the caller nor the log", async () => {
  const broken = await HybridIndex.open();
  vi.spyOn(broken, 'search').mockRejectedValue(new TypeError('private\n    at private'));
  const { index, log } = await serving({ indexes: { default: broken } });
  const error = await index.search('a').catch((error) => error);
  expect(error).toMatchObject({ name: 'ServerError', code: 'INTERNAL', status: 500 });
  expect(log[0]).toMatchObject({ level: 'error', stack: expect.arrayContaining(['TypeError']) });
  expect(error.message + JSON.stringify(log)).not.toContain('private');
});

test('the pages need no key, and load only what the server has', async () => {
  const { send, url } = await serving({ keys: [{ key: 'k'.repeat(16), role: 'admin' }] });
  for (const path of ['/', '/docs']) {
    const { headers, text } = await send(`GET ${path}`);
    expect(headers['content-security-policy']).toMatch(/^default-src 'self';(?!.*unsafe)/);
    const links = [...text.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, link]) => new URL(link, url + path));
    expect(links.length).toBeGreaterThan(0);
    for (const link of links.filter(({ protocol }) => protocol !== 'data:')) {
      expect([link.origin, (await send(`HEAD ${link.pathname}`)).status]).toEqual([url, 200]);
    }
  }
  const { json } = await send('GET /openapi.json');
  expect(json.paths['/indexes/{name}/search'].post.security).toEqual([{ key: [] }]);
  for (const [, name] of JSON.stringify(json).matchAll(/schemas\/(\w+)"/g))
    expect(json.components.schemas).toHaveProperty(name);
});
