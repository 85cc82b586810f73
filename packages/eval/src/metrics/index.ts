export {
  type CompareOptions,
  type Comparison,
  type Contrast,
  compare,
  type QueryOutcome,
  type Runs,
} from './compare.ts';
export type { LabelledQuery, Relevant, Run } from './labels.ts';
export { type LabelMatch, matchLabels, type NamedDocument } from './match-labels.ts';
export { DEFAULT_METRICS, evaluate, type Metric, measure, measureEach, metricLabel } from './measure.ts';
export { type PairedTest, pairedTest } from './significance.ts';
