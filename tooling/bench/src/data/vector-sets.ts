import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cachedFolder } from '../frame/cache.ts';
import { python, runTool } from '../frame/runtimes.ts';
import type { Context } from '../frame/suite.ts';
import type { Source } from '../host/protocol.ts';

export const LIMIT = 10;
const QUERIES = 300;

/** drivers/python/make_vectors.py makes each kind. Past the 100,000 real vectors, `plain` goes on with variations. */
export type VectorKind = 'plain' | 'wide' | 'duplicates' | 'narrow';

export interface VectorQueries {
  queries: Source;
  /** From a scan of the 32-bit floats in NumPy. */
  truth: string[][];
}

export interface VectorSet {
  dimensions: number;
  documents: Source;
  /** Queries on other subjects than the corpus's, and on its own. */
  outside: VectorQueries;
  inside: VectorQueries;
}

export async function vectorSet(context: Context, kind: VectorKind, count: number): Promise<VectorSet> {
  const folder = await cachedFolder(join(context.cache, `vectors-${kind}-${count}`), async (draft) => {
    console.error(`Making ${count.toLocaleString('en')} ${kind} vectors…`);
    const numbers = [count, QUERIES, LIMIT].map(String);
    runTool(draft, await python('make_vectors.py', join(context.data, 'passages'), kind, ...numbers, draft));
  });
  const dimensions = kind === 'wide' ? 1536 : 384;
  const source = (name: string, count: number) => ({
    count,
    vectors: { path: join(folder, `${name}.f32`), dimensions },
  });
  const asked = (name: string) => ({
    queries: source(name, QUERIES),
    truth: JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8')),
  });
  return { dimensions, documents: source('corpus', count), outside: asked('outside'), inside: asked('inside') };
}
