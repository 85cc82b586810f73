import type { SearchOptions, Setup } from '../host/protocol.ts';
import { type Command, lucene, npmPeer, ownEngine, python } from './runtimes.ts';

export interface Contender {
  /** Its column in a table. */
  name: string;
  /** Installs it if need be, and says how its process starts. */
  command(): Promise<Command>;
  setup?: Partial<Setup>;
  /** It sits out the cases that use one of these options. */
  lacks?: (keyof SearchOptions)[];
  /** It has an `effort`, which is raised until its recall is enough. */
  tunable?: boolean;
  /** Its index is slow to build, so it is built once, untimed, and kept in the cache. */
  kept?: boolean;
}

/** The name that ratios are taken against. */
export const US = 'Hybrid';

export const ours = (engine: string): Contender => ({ name: US, command: () => ownEngine(engine) });
export const kept = (peer: Contender): Contender => ({ ...peer, kept: true });
export const variant = (contender: Contender, name: string, variant: string): Contender => ({
  ...contender,
  name,
  setup: { variant },
});

const inPython = (name: string, module: string): Contender => ({ name, command: () => python('host.py', module) });

export const LUCENE: Contender = { name: 'Lucene', command: lucene };
export const TANTIVY: Contender = { ...inPython('tantivy', 'tantivy_driver'), lacks: ['prefix', 'typo'] };
export const BM25S: Contender = { ...inPython('bm25s', 'bm25s_driver'), lacks: ['phrase', 'prefix', 'typo'] };
export const MINISEARCH: Contender = { name: 'MiniSearch', command: () => npmPeer('javascript/minisearch.js') };
export const ZBSEARCH: Contender = {
  name: 'ZBSearch',
  command: () => npmPeer('javascript/zbsearch.js'),
  lacks: ['phrase'],
};
export const LANCEDB: Contender = {
  name: 'LanceDB',
  command: () => npmPeer('lancedb/lancedb.js'),
  lacks: ['prefix', 'typo'],
};

export const HNSWLIB: Contender = {
  name: 'hnswlib',
  command: () => npmPeer('hnswlib/hnswlib.js', { compile: true }),
  tunable: true,
};
export const USEARCH: Contender = { ...inPython('USearch', 'usearch_driver'), tunable: true };
export const FAISS: Contender = { ...inPython('Faiss', 'faiss_driver'), tunable: true };

export const TRANSFORMERS: Contender = {
  name: 'transformers.js',
  command: () => npmPeer('transformers/transformers.js'),
};
