import type {
  Embedder,
  Engine,
  Fields,
  Filter,
  Metadata,
  RankingSettings,
  Reranker,
  Store,
  Synonyms,
} from '@hybrid/core';
import type { Pattern } from '@hybrid/router';

/** `language`, `fields`, `synonyms` and `ranking` are stored with the index, and hold until others are given. */
export interface OpenOptions<M extends object = Metadata> {
  /** Leave it out for keyword search only, or to supply your own vectors. */
  embedder?: Embedder | undefined;
  reranker?: Reranker | undefined;
  /** Leave it out to stay in memory. */
  store?: Store | undefined;
  /** One from @hybrid/engines, which then holds the documents in place of a store. */
  engine?: Engine | undefined;
  /** An ISO 639-1 code. It chooses the stemmer and the stop words. */
  language?: string | undefined;
  fields?: Fields | undefined;
  synonyms?: Synonyms | undefined;
  /** Defaults for every search, such as those that `hybrid tune` writes. */
  ranking?: RankingSettings | undefined;
  /** Identifiers of your own, and the documents that each kind goes to first. */
  routing?: { patterns?: readonly Pattern<Filter<M>>[] } | undefined;
  /**
   * When new text is embedded: before the write resolves (`immediate`, the default), after it (`background`),
   * or when you call `embedPending` (`manual`).
   */
  embedding?: 'immediate' | 'background' | 'manual' | undefined;
  /** How long `auto` waits for the query's vector before it answers by keyword, in milliseconds. */
  embedTimeout?: number | undefined;
  /** Allows another model, or other embedded fields, by dropping the old vectors. `embedPending` makes the new ones. */
  reembed?: boolean | undefined;
}
