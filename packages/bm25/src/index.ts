export { type Bm25Hit, Bm25Index, type Bm25Options, type Bm25SearchOptions } from './bm25-index.ts';
export { InvertedIndex } from './inverted-index.ts';
export { checkKeywordOptions, type IndexOptions } from './options.ts';
export type { KeywordQuery, QueryOptions } from './query/parse.ts';
export type { KeywordReader } from './reader.ts';
export type { Completion } from './reading/complete.ts';
export type { OutsideStatistics } from './reading/corpus.ts';
export type { Variant } from './scoring/variants.ts';
export { SNIPPET_LENGTH, type Snippet, type Stored, snippetOf } from './stored.ts';
