import { Bm25Index } from '../index.ts';

/** An index whose ids are the positions of its texts. */
export function indexOf(texts, options = {}) {
  const index = new Bm25Index(options);
  index.upsert(texts.map((text, i) => ({ id: String(i), ...(typeof text === 'string' ? { text } : text) })));
  return index;
}

export const found = (index, query, options) => index.search(query, options).map(({ id }) => Number(id));
