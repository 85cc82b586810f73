import { engineAt } from '@hybrid/engines';
import { HybridIndex } from '@hybrid/search';
import { describeIndex, letterEmbedder, prose } from '@hybrid/testkit/index-suite';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { testServer } from '../servers/index.js';

/** What no engine has, and what those lack that also run the keyword leg. */
export const NONE_HAS = ['exact', 'recall', 'check'];
export const SERVED_LACK = [
  ...NONE_HAS,
  ...[
    'syntax',
    'prefix',
    'typos',
    'fields',
    'facets',
    'count',
    'sort',
    'complete',
    'language',
    '$contains',
    'with a string',
  ],
];

/** Runs a real server for the length of a test file. */
export function useServer(name) {
  let server = {};
  let made = 0;
  beforeAll(async () => {
    server = await testServer(name);
  }, 420_000);
  afterAll(() => server.stop?.());
  return {
    /** Where it speaks plain HTTP. */
    origin: () => new URL(server.url.slice(name.length + 1)).origin,
    /** The address of a new index, which is dropped after the test. */
    newAddress(query = '') {
      const url = new URL(server.url);
      url.pathname = `/test_${process.pid}_${made++}`;
      for (const [key, value] of new URLSearchParams(query)) url.searchParams.set(key, value);
      // Hooks run last first, so this comes after the indexes have been closed.
      onTestFinished(async () => (await engineAt(url.href)).drop());
      return url.href;
    },
  };
}

export function describeEngine(name, server, { lacks, query }) {
  const place = () => {
    const address = server.newAddress(query);
    return async () => ({ engine: await engineAt(address) });
  };
  describeIndex(name, { HybridIndex, place, lacks });
}

export async function opened(address, options = {}) {
  const index = await HybridIndex.open({ engine: await engineAt(address), ...options });
  onTestFinished(() => index.close());
  return index;
}

export async function http(method, url, body) {
  const response = await fetch(url, {
    method,
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export function itIgnoresShards(server) {
  it('gives the same hits and scores on one shard and on three', async () => {
    const results = [];
    for (const shards of [1, 3]) {
      const index = await opened(server.newAddress(`shards=${shards}`), { embedder: letterEmbedder() });
      await index.upsert(prose(400));
      results.push((await index.search('otter by the iron lamp', { method: 'bm25', limit: 20 })).hits);
    }
    expect(results[0]).toHaveLength(20);
    expect(results[1]).toEqual(results[0]);
  });
}

/** `occupy` makes someone else's collection at an address, and returns a function that drops it and fails if it is gone. */
export function itLeavesAlone(server, occupy) {
  it('neither opens nor drops what it did not create, and creates nothing when read-only', async () => {
    const address = server.newAddress();
    await expect(HybridIndex.settingsOn(await engineAt(address, { readOnly: true }))).rejects.toMatchObject({
      code: 'NOT_FOUND',
    });
    const release = await occupy(address);
    const refusal = { code: 'READ_ONLY', message: expect.stringContaining('did not create') };
    await expect(opened(address)).rejects.toMatchObject(refusal);
    await expect((await engineAt(address)).drop()).rejects.toMatchObject(refusal);
    await release();
  });
}

export function itSearchesNatively(server) {
  it("runs the server's own hybrid query", async () => {
    const index = await opened(server.newAddress(), { embedder: letterEmbedder() });
    await index.upsert([...prose(30), { id: 'zebra', text: 'Zebras graze.' }]);
    const { hits } = await index.searchNatively('grazing zebras', { limit: 3 });
    expect([hits.length, hits[0].id]).toEqual([3, 'zebra']);
  });
}
