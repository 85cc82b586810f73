export type { Metric } from './space.ts';
export { VectorIndex } from './vector-index.ts';
export { type TableSearchOptions, VectorTable, type VectorTableOptions } from './vector-table.ts';
