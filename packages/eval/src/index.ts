export { type BeirOptions, type Collection, readBeir } from './files/beir.ts';
export * from './metrics/index.ts';
export { depthFor, embedOnce, type RunOptions, runQueries } from './run-queries.ts';
