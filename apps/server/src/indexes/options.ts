import type { Embedder, Engine, IndexSettings } from '@hybrid/core';
import type { HybridIndex, OpenOptions } from '@hybrid/search';

/** Which indexes to serve, and with what. No request can change any of it. */
export interface IndexOptions extends Omit<OpenOptions, 'embedder' | 'store' | 'engine' | 'reembed'> {
  /** A file to serve as the index `default`. It is created if it is missing. */
  db?: string | undefined;
  /** An index on a search server, to serve as `default` in place of `db`. Any number of servers can share it. */
  engine?: Engine | undefined;
  /** A folder of `<name>.db` files, in which requests can create and drop indexes. Each keeps its own settings. */
  data?: string | undefined;
  /** Indexes that are already open, by name. They stay yours to close, and the other options do not reach them. */
  indexes?: Record<string, HybridIndex> | undefined;
  /**
   * One embedder for every file, or a function that picks one as each file is opened. It is given what the file
   * remembers, and `isNew` if it has never held a document. Embedders stay yours to close.
   */
  embedder?: Embedder | ChooseEmbedder | undefined;
  /** Refuses every write, and never changes or creates a file. */
  readOnly?: boolean | undefined;
  /** How many processes may answer keyword searches under load. One for each core by default, up to 4. */
  processes?: number | undefined;
}

type ChooseEmbedder = (
  stored: IndexSettings & { isNew: boolean },
) => Embedder | undefined | Promise<Embedder | undefined>;

export const INDEX_OPTION_KEYS: string[] =
  'db engine data indexes embedder readOnly processes reranker language fields synonyms ranking routing embedding embedTimeout'.split(
    ' ',
  );
