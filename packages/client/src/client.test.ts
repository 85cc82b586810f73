import { expect, test, vi } from 'vitest';
import { HybridClient } from './client.ts';

// What the calls do is tested against a listening server, in apps/server.

function answering(answer) {
  const fetch = vi.fn(answer);
  return { fetch, index: new HybridClient({ url: 'http://localhost/search/', key: 'secret', fetch }).index() };
}

test('what JSON would change is refused before it is sent', async () => {
  const { fetch, index } = answering();
  const partly = { team: 'web', tenant: undefined };
  const calls = [
    [() => index.search('a', { filter: partly }), 'INVALID_FILTER'],
    [() => index.search('a', { boosts: [{ type: 'filter', filter: partly }] }), 'INVALID_FILTER'],
    [() => index.list({ filter: partly }), 'INVALID_FILTER'],
    [() => index.deleteWhere(partly), 'INVALID_FILTER'],
    [() => index.deleteWhere({ team: 'web', price: { $ne: Infinity } }), 'INVALID_OPTION'],
    [async () => index.scope(partly), 'INVALID_FILTER'],
    [() => index.upsert([{ id: 'a', text: '', metadata: { tags: new Set() } }]), 'INVALID_DOCUMENT'],
    [() => index.upsert([{ id: 'a', text: '', vector: [Number.NaN] }]), 'INVALID_VECTOR'],
    [() => index.patch('a', { price: Number.NaN }), 'INVALID_DOCUMENT'],
    [() => index.delete('abc'), 'INVALID_DOCUMENT'],
    [() => index.upload('a.txt', undefined), 'INVALID_OPTION'],
    [() => index.upload('a.json', { text: 'a' }), 'INVALID_OPTION'],
  ];
  for (const [call, code] of calls) await expect(call()).rejects.toMatchObject({ code });
  expect(fetch).not.toHaveBeenCalled();
});

test("a proxy's path is kept, and its error page is told from the server's answers", async () => {
  const { fetch, index } = answering(async () => new Response('<h1>Bad gateway</h1>', { status: 502 }));
  await expect(index.status()).rejects.toMatchObject({ name: 'ServerError', code: 'UNREACHABLE', status: 502 });
  expect(fetch.mock.calls[0]).toMatchObject([
    'http://localhost/search/indexes/default',
    { headers: { authorization: 'Bearer secret' } },
  ]);
});

test('no answer is UNREACHABLE, and an abort is its own reason', async () => {
  const { index } = answering(() => Promise.reject(new TypeError('fetch failed')));
  await expect(index.search('a')).rejects.toMatchObject({ code: 'UNREACHABLE', status: undefined });
  await expect(index.search('a', { signal: AbortSignal.abort('typed on') })).rejects.toBe('typed on');
});

test('a wrong address, key or name is refused', () => {
  expect(() => new HybridClient({ url: 'localhost:7707' })).toThrow(/url/);
  expect(() => new HybridClient({ url: 'http://localhost', key: 'two\nlines' })).toThrow(/^The key/);
  expect(() => new HybridClient({ url: 'http://localhost' }).index('..')).toThrow(/name/);
});
