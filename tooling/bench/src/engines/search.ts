import { join } from 'node:path';
import { HybridIndex, type SearchOptions } from '@hybrid/search';
import { sqliteStore } from '@hybrid/sqlite';
import type { Engine, Setup } from '../host/protocol.ts';
import { keywordQuery } from './keyword-query.ts';

const METHODS = { keyword: 'bm25', vector: 'vector', hybrid: 'auto' } as const;

export async function open({ folder, variant }: Setup): Promise<Engine> {
  const index = await HybridIndex.open(variant === 'sqlite' ? { store: sqliteStore(join(folder, 'index.db')) } : {});
  return {
    build: (documents) => index.upsert(documents),
    replace: (document) => index.upsert([document]),
    save: () => index.close(),
    load() {},
    searcher(asked) {
      const { method, priceBelow, facets } = asked;
      const { options: keyword, textOf } = keywordQuery(asked);
      const options: SearchOptions = {
        ...keyword,
        method: METHODS[method],
        ...(priceBelow !== undefined && { filter: { price: { $lt: priceBelow } } }),
        ...(facets && { facets: ['category'] }),
      };
      return async (query) => {
        const { hits } = await index.search(
          textOf(query),
          query.vector ? { ...options, vector: query.vector } : options,
        );
        return hits.map(({ id }) => id);
      };
    },
  };
}
