import { VectorIndex } from '@hybrid/vectors';
import type { Engine, Setup } from '../host/protocol.ts';

export function open({ dimensions, exact = false }: Setup): Engine {
  const index = new VectorIndex({ dimensions: dimensions! });
  return {
    build(documents) {
      index.upsert(documents.map(({ id, vector }) => ({ id, vector: vector! })));
      index.optimize();
    },
    searcher({ limit }) {
      return ({ vector }) => index.search(vector!, { limit, exact }).map(({ id }) => id);
    },
  };
}
