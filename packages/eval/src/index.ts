export { type BeirOptions, type Collection, readBeir } from './files/beir.ts';
export { type QueryFileOptions, readQueries } from './files/queries.ts';
export { readRun, writeRun } from './files/trec.ts';
export * from './metrics/index.ts';
export { formatTest } from './report/figures.ts';
export { htmlReport, type ReportOptions } from './report/report.ts';
export { depthFor, embedOnce, type RunOptions, runQueries } from './run-queries.ts';
export type { TuningSpace } from './tuning/space.ts';
export { type Trial, type TuneOptions, type Tuning, tune } from './tuning/tune.ts';
