import { inspect } from 'node:util';
import { HybridIndex } from '@hybrid/search';
import { describe, expect, it } from 'vitest';
import { engineAt } from './index.ts';
import { fakeServer } from './testing/fake-server.ts';

const opening = async (address) => HybridIndex.open({ engine: await engineAt(address) });

describe.each(['opensearch', 'elasticsearch', 'weaviate', 'chroma'])('%s', (kind) => {
  it('gives up on a server that does not answer', async () => {
    const { host } = await fakeServer(() => {});
    const failure = { code: 'STORE_BUSY', message: expect.stringContaining(host) };
    await expect(opening(`${kind}+http://${host}?timeout=200&retries=0`)).rejects.toMatchObject(failure);
  });

  it('tries a busy server again, as often as it is told to', async () => {
    const counts = [];
    for (const retries of [0, 2]) {
      const { host, requests } = await fakeServer(() => [429, { error: 'busy' }]);
      await expect(opening(`${kind}+http://${host}?retries=${retries}`)).rejects.toMatchObject({ code: 'STORE_BUSY' });
      counts.push(requests.length);
    }
    expect(counts[1]).toBeGreaterThanOrEqual(counts[0] + 2);
  });

  it('sends its credentials, and keeps them out of errors even when the server repeats them', async () => {
    const { host, requests } = await fakeServer(({ headers }) => {
      const said = `refused ${headers.authorization ?? headers['x-chroma-token']}`;
      return [400, { message: said, error: { type: said, reason: said } }];
    });
    const logins = kind === 'weaviate' ? [] : [`user:p%40ss-word@${host}`];
    for (const place of [`${host}?apiKey=key-s3cret`, ...logins]) {
      const error = await opening(`${kind}+http://${place}`).catch((thrown) => thrown);
      expect(error.code).toBe('STORE_FAILED');
      expect(inspect(error, { depth: 9 })).not.toMatch(/s3cret|ss-word|dXNlcjpw/);
    }
    const sent = JSON.stringify(requests.map(({ headers }) => headers));
    expect(sent).toContain('key-s3cret');
    if (logins.length > 0) expect(sent).toContain(btoa('user:p@ss-word'));
  });
});

it('hangs up on a Chroma request that has timed out', async () => {
  const { host, requests } = await fakeServer(() => {});
  await expect(opening(`chroma+http://${host}?timeout=500&retries=0`)).rejects.toMatchObject({ code: 'STORE_BUSY' });
  await expect.poll(() => requests.length > 0 && requests.every(({ socket }) => socket.destroyed)).toBe(true);
});

it('sends a password that has no user name', async () => {
  const { host, requests } = await fakeServer(() => [400, {}]);
  await expect(opening(`chroma+http://:token@${host}`)).rejects.toMatchObject({ code: 'STORE_FAILED' });
  expect(requests[0].headers.authorization).toBe(`Basic ${btoa(':token')}`);
});

it('is read-only if either the caller or the address says so', async () => {
  for (const readOnly of [true, false]) {
    expect(await engineAt(`chroma+http://localhost?readOnly=${!readOnly}`, { readOnly })).toHaveProperty(
      'readOnly',
      true,
    );
  }
});

it.each([
  ['solr+http://user:secret@localhost', 'opensearch, elasticsearch'],
  ['opensearch://user:secret@localhost', 'http(s)'],
  ['opensearch+http://user:secret%@localhost', 'percent-encoded'],
  ['opensearch+http://user:secret@localhost:port', 'not an HTTP address'],
  ['opensearch+http://user:secret@localhost/logs*', 'name'],
  ['opensearch+http://user:1?secret@localhost', 'Percent-encode'],
  ['opensearch+http://localhost?client=secret', 'client'],
  ['opensearch+http://localhost?url=secret', 'url'],
  ['opensearch+http://localhost?shards=many', 'shards'],
  ['chroma+http://localhost?shards=2', 'shards'],
  ['weaviate+http://one,two', 'one address'],
])('refuses the address %s', async (address, cause) => {
  const error = await engineAt(address).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: 'INVALID_OPTION', message: expect.stringContaining(cause) });
  expect(inspect(error)).not.toContain('secret');
});
