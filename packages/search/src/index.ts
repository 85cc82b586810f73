export {
  type Document,
  type DocumentInput,
  type Embedder,
  type Engine,
  type ErrorCode,
  type FacetCount,
  type Fields,
  type Filter,
  type Fusion,
  HybridError,
  LIMITS,
  type Metadata,
  type Method,
  PartialWriteError,
  type RankingSettings,
  type Reranker,
  type ScorePart,
  type Span,
  type Store,
  type Synonyms,
  type WriteResult,
} from '@hybrid/core';
export type { Identifier, Pattern, Route } from '@hybrid/router';
export type * from './api/open-options.ts';
export type * from './api/results.ts';
export type * from './api/search-options.ts';
export type { EmbeddingOptions, Progress } from './embedding/embedding-run.ts';
export { HybridIndex } from './hybrid-index.ts';
export type { IndexView, Patch } from './index-view.ts';
export type { ChosenSettings } from './local/settings.ts';
