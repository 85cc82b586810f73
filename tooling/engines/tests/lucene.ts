import { letterEmbedder, prose } from '@hybrid/testkit/index-suite';
import { expect, it } from 'vitest';
import { http, itIgnoresShards, itLeavesAlone, opened } from './served.ts';

/** What OpenSearch and Elasticsearch must both do. */
export function describeLucene(server) {
  const urlOf = (address) => server.origin() + new URL(address).pathname;

  itIgnoresShards(server);

  itLeavesAlone(server, async (address) => {
    await http('PUT', `${urlOf(address)}/_doc/1`, { theirs: true });
    return () => http('DELETE', urlOf(address));
  });

  it('marks a search that lacks a shard, and fails a listing', async () => {
    const [address, whole] = [server.newAddress('retries=0'), server.newAddress()];
    await (await opened(whole, { embedder: letterEmbedder() })).upsert(prose(40));
    // An alias over the index and another, whose only shard has nowhere to go, is an index with a shard missing.
    const lost = `${urlOf(whole)}_lost`;
    const settings = { 'routing.allocation.require._name': 'nowhere', number_of_replicas: 0 };
    const index = await opened(address, { embedder: letterEmbedder() });
    await http('PUT', `${lost}?wait_for_active_shards=0`, { settings });
    const [alias, ...indices] = [urlOf(address), urlOf(whole), lost].map((url) => url.split('/').at(-1));
    await http('POST', `${server.origin()}/_aliases`, {
      actions: [{ add: { indices, alias } }, { remove_index: { index: alias } }],
    });
    try {
      const { hits, degraded } = await index.search('copper kettle');
      expect([hits.length, degraded]).toEqual([10, 'Only 1 of 2 shards answered in full.']);
      await expect(index.list()).rejects.toMatchObject({ code: 'STORE_BUSY' });
    } finally {
      await http('DELETE', lost);
      await http('DELETE', urlOf(whole));
    }
  });
}
