import { invalidOption } from '@hybrid/core';
import { FORMULAS, type Measure } from './formulas.ts';
import { checkQueries, gradesOf, type LabelledQuery, type Relevant, type Run } from './labels.ts';

/** Such as `ndcg@10`. Without a cutoff, every hit counts. */
export type Metric = Measure | `${Measure}@${number}`;

/** The first is the one that comparisons and tuning go by. */
export const DEFAULT_METRICS: readonly Metric[] = ['ndcg@10', 'precision@10', 'recall@10', 'recall@100', 'mrr', 'map'];

export function parseMetric(metric: string): { measure: Measure; cutoff: number } {
  const [, measure = '', cutoff] = /^([a-z]+)(?:@([1-9]\d*))?$/.exec(metric) ?? [];
  if (Object.hasOwn(FORMULAS, measure)) return { measure: measure as Measure, cutoff: Number(cutoff ?? Infinity) };
  throw invalidOption('A metric', metric, `one of ${Object.keys(FORMULAS).join(', ')}, alone or as in ndcg@10`);
}

/** The name as papers print it: `nDCG@10`. */
export function metricLabel(metric: Metric): string {
  return metric.replace(/^[a-z]+/, FORMULAS[parseMetric(metric).measure].label);
}

/**
 * Scores one query's hits, from 0 to 1, in the order given. An id that comes twice counts once, and a query with no
 * relevant document scores 0.
 */
export function measure(metric: Metric, hits: readonly (string | { id: string })[], relevant: Relevant): number {
  const { measure, cutoff } = parseMetric(metric);
  if (!Array.isArray(hits)) throw invalidOption('The hits', hits, 'an array, best first');
  const grades = gradesOf(relevant);
  if (grades.size === 0) return 0;
  const ids = new Set<string>();
  for (const hit of hits) {
    const id = typeof hit === 'string' ? hit : hit?.id;
    if (typeof id !== 'string') throw invalidOption("A hit's id", id ?? hit, 'a string');
    if (ids.add(id).size === cutoff) break;
  }
  const gains = Array.from(ids, (id) => grades.get(id) ?? 0);
  const ideal = [...grades.values()].sort((a, b) => b - a);
  return FORMULAS[measure].formula(gains, ideal, cutoff);
}

/** Each query's score, in order. A query that the run lacks scores 0, as under `trec_eval -c`. */
export function measureEach(metric: Metric, run: Run, queries: readonly LabelledQuery[]): number[] {
  checkQueries(queries);
  if (!(run instanceof Map)) throw invalidOption('A run', run, 'a Map from query ids to hits');
  return queries.map(({ id, relevant }) => measure(metric, run.get(id) ?? [], relevant));
}

/** The mean of each metric over the queries. */
export function evaluate(
  run: Run,
  queries: readonly LabelledQuery[],
  metrics: readonly Metric[] = DEFAULT_METRICS,
): Record<string, number> {
  return Object.fromEntries(metrics.map((metric) => [metric, mean(measureEach(metric, run, queries))]));
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
