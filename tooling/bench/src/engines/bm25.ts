import { Bm25Index } from '@hybrid/bm25';
import type { Engine } from '../host/protocol.ts';
import { keywordQuery } from './keyword-query.ts';

export function open(): Engine {
  const index = new Bm25Index();
  return {
    build(documents) {
      index.upsert(documents);
      index.optimize();
    },
    searcher(asked) {
      const { options, textOf } = keywordQuery(asked);
      return (query) => index.search(textOf(query), options).map(({ id }) => id);
    },
  };
}
