import { localEmbedder } from '@hybrid/models';
import type { Engine } from '../host/protocol.ts';

export function open(): Engine {
  const embedder = localEmbedder();
  return {
    build: (documents) => embedder.embedDocuments(documents.map(({ text }) => text)),
    searcher: () => (query) => embedder.embedQuery(query.text).then(() => []),
  };
}
