import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Embedder } from '@hybrid/core';
import { localEmbedder } from '@hybrid/models';

export interface RememberedEmbedder extends Embedder {
  embedQuery(text: string): Promise<Float32Array>;
  embedDocuments(texts: string[]): Promise<Float32Array[]>;
}

/**
 * Gives `work` a local model whose vectors are kept in `file`, by text, so that a second run embeds only what is new.
 * The model must embed a query as it does a document, which those without prefixes do.
 */
export async function withRememberedEmbedder<T>(
  file: string,
  model: string,
  work: (embedder: RememberedEmbedder) => Promise<T>,
): Promise<T> {
  const vectors: Map<string, Float32Array> = existsSync(file) ? deserialize(readFileSync(file)) : new Map();
  const known = vectors.size;
  const local = localEmbedder({ model });
  const embedDocuments = async (texts: string[]) => {
    const missing = texts.filter((text) => !vectors.has(text));
    for (const [index, vector] of (await local.embedDocuments(missing)).entries()) vectors.set(missing[index]!, vector);
    return texts.map((text) => vectors.get(text)!.slice());
  };
  try {
    return await work({ ...local, embedDocuments, embedQuery: async (text) => (await embedDocuments([text]))[0]! });
  } finally {
    await local.close();
    if (vectors.size > known) {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(`${file}.draft`, serialize(vectors));
      renameSync(`${file}.draft`, file);
    }
  }
}
