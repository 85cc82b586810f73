export type { VectorReader } from './rows/full-rows.ts';
export type { DocFilter } from './search/scope.ts';
export type { Metric } from './space.ts';
export { type VectorEntry, VectorIndex, type VectorIndexOptions, type VectorSearchOptions } from './vector-index.ts';
export { type TableSearchOptions, VectorTable, type VectorTableOptions } from './vector-table.ts';
