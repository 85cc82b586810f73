import { expect, test, vi } from 'vitest';
import { SERVER_LIMITS } from '../limits.ts';
import { gatedEmbedder, HELP, serving } from '../testing/serving.ts';

const until = (check) => vi.waitFor(check, 30_000);
const JSON_TYPE = { 'content-type': 'application/json' };

async function gated(options) {
  const embedder = gatedEmbedder();
  const server = await serving({ embedder, embedding: 'immediate', embedTimeout: 100_000, ...options });
  await server.index.upsert(HELP);
  embedder.shut();
  const inProgress = async (kind) =>
    Number(new RegExp(`in_progress\\{kind="${kind}"\\} (\\d+)`).exec((await server.send('GET /metrics')).text)[1]);
  return { ...server, embedder, inProgress };
}

test('past the bound on reads the answer is 429, and callers who leave free their places', async () => {
  const { index, embedder, send, inProgress } = await gated();
  const leaving = new AbortController();
  const waiting = Array.from({ length: SERVER_LIMITS.reads }, () =>
    index.search('a refund', { signal: AbortSignal.any([leaving.signal]) }).catch((error) => error.name),
  );
  await until(() => expect(embedder.waiting).toBe(SERVER_LIMITS.reads));
  await expect(index.search('a')).rejects.toMatchObject({ code: 'OVERLOADED', status: 429, retryAfter: 1 });
  expect((await send('GET /health')).status).toBe(200);
  expect((await send('GET /metrics')).status).toBe(200);
  leaving.abort();
  expect(new Set(await Promise.all(waiting))).toEqual(new Set(['AbortError']));
  await until(async () => expect(await inProgress('reads')).toBe(0));
});

test('a full queue of writes refuses more, and holds up no search', async () => {
  const { index, embedder, inProgress } = await gated();
  const writes = Array.from({ length: SERVER_LIMITS.writes }, (_, i) =>
    index.upsert([{ id: `${i}`, text: `new ${i}` }]),
  );
  await until(async () => expect(await inProgress('writes')).toBe(SERVER_LIMITS.writes));
  await expect(index.delete(['refund'])).rejects.toMatchObject({ code: 'OVERLOADED' });
  expect((await index.search('refund', { method: 'bm25' })).hits).toHaveLength(1);
  embedder.open();
  await Promise.all(writes);
  expect((await index.status()).documents).toBe(3 + SERVER_LIMITS.writes);
});

test('bodies count against a bound, until their senders leave', async () => {
  const { index, begin, inProgress, log } = await gated();
  const senders = [
    ['documents', JSON_TYPE],
    ['documents', { 'content-type': 'application/x-ndjson' }],
    ['files?source=a.jsonl', { 'content-type': 'application/x-ndjson' }],
    ['sources', JSON_TYPE],
    ['delete', { ...JSON_TYPE, 'content-length': String(56 * 2 ** 20) }],
  ].map(([path, headers]) => begin(`POST /indexes/default/${path}`, { headers }));
  for (const { outgoing, answer } of senders) {
    answer.catch(() => {});
    outgoing.write('[');
  }
  await until(async () => expect(await inProgress('writes')).toBe(5));
  await expect(index.delete(['refund'])).rejects.toMatchObject({ code: 'OVERLOADED' });
  for (const { outgoing } of senders) outgoing.destroy();
  await until(async () => expect(await inProgress('writes')).toBe(0));
  expect(log.filter(({ status }) => status === 499)).toHaveLength(5);
  expect((await index.status()).documents).toBe(3);
});

test('closing answers the requests in progress, and takes no new ones', async () => {
  const { index, embedder, close, folder } = await gated();
  const [write, search] = [index.upsert([{ id: 'late', text: 'just in time' }]), index.search('a refund')];
  await until(() => expect(embedder.waiting).toBe(2));
  const closed = close();
  await expect(index.status()).rejects.toMatchObject({ name: 'ServerError' });
  embedder.open();
  expect(await write).toMatchObject({ added: 1 });
  expect((await search).hits[0].id).toBe('refund');
  await closed;
  expect(await (await serving({ data: folder })).index.get('late')).toBeDefined();
});

test('closing does not wait for the embedding that a caller waits for', async () => {
  const { index, close, inProgress } = await gated({ embedding: 'manual' });
  const waiting = index.embedPending().catch((error) => error);
  await until(async () => expect(await inProgress('writes')).toBe(1));
  await close();
  expect(await waiting).toMatchObject({ status: 503, retryAfter: 1 });
});
