import { scratchFolder } from '@hybrid/testkit';
import { expect, test } from 'vitest';
import { OPERATIONS } from '../api/operations.ts';
import { startServer } from '../server.ts';
import { ADMIN, HELP, serving } from '../testing/serving.ts';

const secret = (name) => `${name}-0123456789abcdef`;
const KEYS = [
  { key: ADMIN, role: 'admin' },
  { key: secret('search'), role: 'search', name: 'website' },
  { key: secret('owner'), role: 'admin', index: 'default' },
  { key: secret('other'), role: 'admin', index: 'other' },
  { key: secret('tenant'), role: 'admin', index: 'default', filter: { team: 'shop' } },
];

test('each key reaches only its operations', async () => {
  const { send } = await serving({ keys: KEYS });
  const allowed = async (key) => {
    const ids = [];
    for (const { id, method, path } of OPERATIONS) {
      // The unknown parameter stops a request that is let in before it changes anything.
      const { status } = await send(`${method} ${path.replace(':name', 'default')}?unknown=1`, { key });
      if (status === 400) ids.push(id);
      else expect(status).toBe(KEYS.some((known) => known.key === key) ? 403 : 401);
    }
    return ids.sort();
  };
  const open = ['health', 'ready'];
  const reading = [...open, ...'listIndexes status search searchByAddress similar complete get list'.split(' ')];
  const writing = [...reading, ...'upsert patch delete deleteOne upload replaceSources'.split(' ')];
  const owning = [...writing, ...'sources createIndex configure dropIndex embedPending check'.split(' ')];
  expect(await allowed(undefined)).toEqual(open);
  expect(await allowed(`${ADMIN}x`)).toEqual(open);
  expect(await allowed(secret('other'))).toEqual([...open, 'listIndexes'].sort());
  expect(await allowed(secret('search'))).toEqual([...reading, 'sources'].sort());
  expect(await allowed(secret('tenant'))).toEqual(writing.sort());
  expect(await allowed(secret('owner'))).toEqual(owning.sort());
  expect(await allowed(ADMIN)).toEqual([...owning, 'backup', 'metrics'].sort());
  expect(await send('POST /mcp', { json: {} })).toMatchObject({
    status: 401,
    headers: { 'www-authenticate': 'Bearer' },
  });
  expect((await send('HEAD /metrics')).status).toBe(401);
});

test('a key with a filter neither sees nor changes other documents', async () => {
  const { client, index, clientWith } = await serving({ keys: KEYS });
  await client.createIndex('other');
  await index.upsert(HELP);
  expect(await clientWith(secret('tenant')).indexes()).toEqual(['default']);
  const tenant = clientWith(secret('tenant')).index();
  expect((await tenant.search('proxy', { filter: { team: 'web' } })).hits).toEqual([]);
  expect((await tenant.scope({ team: 'web' }).list()).documents).toEqual([]);
  expect((await tenant.search('', { facets: [{ field: 'team', ignoreOwnFilter: true }] })).facets).toEqual({
    team: [{ value: 'shop', count: 2 }],
  });
  expect(await tenant.complete('prox')).toEqual([]);
  expect(await tenant.get('gateway')).toBeUndefined();
  expect(await tenant.status()).toEqual({ documents: 2, embedded: 0, settings: {} });
  await expect(tenant.similar('gateway')).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(tenant.upsert([{ ...HELP[1], id: 'gateway' }])).rejects.toMatchObject({ code: 'OUT_OF_SCOPE' });
  await expect(tenant.upload('a.txt', 'text')).rejects.toMatchObject({ code: 'OUT_OF_SCOPE' });
  expect(await tenant.upload('a.txt', 'text', { metadata: { team: 'shop' } })).toMatchObject({ added: 1 });
  await tenant.delete(['gateway']);
  await tenant.deleteWhere({ team: { $exists: true } });
  expect((await index.list()).documents).toEqual([HELP[0]]);
});

test('without keys, other sites and other host names are refused', async () => {
  const { send, url } = await serving();
  const status = async (headers, line = 'GET /indexes') => (await send(line, { headers })).status;
  for (const origin of ['https://other.example', 'null', 'http://127.0.0.1:1']) {
    expect(await status({ origin })).toBe(403);
    expect(await status({ origin }, 'POST /indexes/default/files?source=a.txt')).toBe(403);
    expect(await status({ origin }, 'POST /mcp')).toBe(403);
  }
  for (const host of ['other.example', 'localhost.other.example', '127.0.0.1.other.example:80']) {
    expect(await status({ host, origin: `http://${host}` })).toBe(403);
  }
  expect(await status({ 'sec-fetch-site': 'cross-site' })).toBe(403);
  expect(await status({ 'sec-fetch-site': 'cross-site' }, 'GET /')).toBe(200);
  expect(await status({ origin: url })).toBe(200);
  expect(await status({ host: 'localhost:8080' })).toBe(200);
});

test('CORS is for the origins that are named', async () => {
  const origin = 'https://app.example';
  for (const keys of [undefined, KEYS]) {
    const { send } = await serving({ cors: [origin], keys });
    const preflight = (origin) =>
      send('OPTIONS /indexes/default/search', { headers: { origin, 'access-control-request-method': 'POST' } });
    expect(await preflight(origin)).toMatchObject({ status: 204, headers: { 'access-control-allow-origin': origin } });
    expect((await preflight('https://other.example')).headers).not.toHaveProperty('access-control-allow-origin');
    expect(await send('GET /indexes', { headers: { origin } })).toMatchObject({
      status: keys ? 401 : 200,
      headers: { 'access-control-allow-origin': origin },
    });
  }
});

test.each([
  [{ host: '0.0.0.0' }, /Without a key/],
  [{ host: '' }, /Without a key/],
  [{ cors: ['*'] }, /origin/],
  [{ cors: ['https://app.example/'] }, /origin/],
  [{ keys: [{ key: 'short', role: 'admin' }] }, /^Key 1 is not 16/],
  [{ keys: [ADMIN] }, /^The keys are not a list of objects/],
  [{ keys: [{ key: ADMIN }] }, /role/],
  [{ keys: [KEYS[0], KEYS[0]] }, /twice/],
  [{ keys: [{ ...KEYS[0], filter: {} }] }, /empty/],
  [{ keys: [{ ...KEYS[0], filter: undefined }] }, /undefined/],
  [{ keys: [{ ...KEYS[0], filters: { team: 'web' } }] }, /"filters" is not known/],
])('it does not start with %j', async (options, message) => {
  await expect(startServer({ data: scratchFolder(), port: 0, ...options })).rejects.toThrow(message);
});

test('the log and the metrics hold no key, query, id or text', async () => {
  const { index, clientWith, send, log } = await serving({ keys: KEYS });
  await index.upsert([{ id: 'private-id', text: 'private text' }]);
  await clientWith(secret('search')).index().search('private');
  await send('GET /indexes/default/documents/private-id?private=1', { key: ADMIN });
  await send('GET /indexes/private', { key: secret('private') });
  await send('GET /private');
  const metrics = (await send('GET /metrics', { key: ADMIN })).text;
  expect(JSON.stringify(log) + metrics).not.toMatch(/private|0123456789abcdef/);
  expect(log[2]).toMatchObject({
    level: 'debug',
    route: '/indexes/:name/search',
    index: 'default',
    keyName: 'website',
  });
  expect(log.map(({ level }) => level)).toEqual(['info', 'info', 'debug', 'warn', 'warn', 'warn', 'debug']);
  expect(metrics).toContain('hybrid_documents{index="default"} 1');
  expect(metrics).toContain('_count{method="POST",route="/indexes/:name/search",status="200"} 1');
});
