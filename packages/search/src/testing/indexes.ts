import { expect } from 'vitest';
import { HybridIndex } from '../index.ts';

/** An index of documents given by id: each a text, or its other parts. */
export async function indexOf(documents, options = {}) {
  const index = await HybridIndex.open(options);
  await index.upsert(
    Object.entries(documents).map(([id, parts]) => ({ id, ...(typeof parts === 'string' ? { text: parts } : parts) })),
  );
  return index;
}

export const found = async (index, query, options) => (await index.search(query, options)).hits.map(({ id }) => id);

export const code = (code) => expect.objectContaining({ code });

const WORDS = 'copper iron kettle lid stove river otter heron lamp wick ferry cabin ticket garden tulip spade'.split(
  ' ',
);

export const randomText = (random, most = 12) =>
  Array.from({ length: random.int(1, most) }, () => random.pickSkewed(WORDS)).join(' ');
