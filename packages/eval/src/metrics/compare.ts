import { checkKeys, HybridError } from '@hybrid/core';
import { gradesOf, type LabelledQuery, type Run } from './labels.ts';
import { DEFAULT_METRICS, evaluate, type Metric, measureEach } from './measure.ts';
import { gainsOver, holm, type PairedTest, pairedTest, SIGNIFICANCE_LEVEL } from './significance.ts';

export interface QueryOutcome {
  id: string;
  text: string;
  score: number;
  /** The rank of the first relevant hit, from 1, or null if there is none. */
  rank: number | null;
  baselineScore: number;
  baselineRank: number | null;
}

/** Its `p` is adjusted for the number of comparisons. */
export interface Contrast extends PairedTest {
  method: string;
  baseline: string;
  significant: boolean;
  /** The largest loss first. */
  worseQueries: QueryOutcome[];
}

export interface Comparison {
  queries: number;
  /** The metric that the contrasts are in. */
  metric: Metric;
  /** The means, by method and then by metric. */
  methods: Record<string, Record<string, number>>;
  /** The last method against each of the others. */
  contrasts: Contrast[];
}

export interface CompareOptions {
  /** The first is tested for significance. */
  metrics?: readonly Metric[] | undefined;
}

/** Runs by name. The last is the one under test. */
export type Runs = Readonly<Record<string, Run>>;

/** Scores several runs side by side, and tests the last against each of the others. The result is plain JSON. */
export function compare(runs: Runs, queries: readonly LabelledQuery[], options: CompareOptions = {}): Comparison {
  checkKeys('the options of compare', options, ['metrics']);
  const { metrics = DEFAULT_METRICS } = options;
  const [metric] = metrics;
  const baselines = Object.entries(runs);
  const last = baselines.pop();
  if (!last || !metric) {
    throw new HybridError('INVALID_OPTION', 'There is nothing to compare.', 'Pass at least one run and one metric.');
  }
  const [method, run] = last;
  const scores = measureEach(metric, run, queries);

  const contrasts = baselines.map(([baseline, baselineRun]) => {
    const baselineScores = measureEach(metric, baselineRun, queries);
    const gains = gainsOver(scores, baselineScores);
    const losers = [...gains.keys()].filter((i) => gains[i]! < 0).sort((a, b) => gains[a]! - gains[b]!);
    const worseQueries = losers.map((i) => ({
      id: queries[i]!.id,
      text: queries[i]!.text,
      score: scores[i]!,
      rank: firstRelevantRank(run, queries[i]!),
      baselineScore: baselineScores[i]!,
      baselineRank: firstRelevantRank(baselineRun, queries[i]!),
    }));
    return { method, baseline, ...pairedTest(scores, baselineScores), worseQueries };
  });
  const adjusted = holm(contrasts.map(({ p }) => p));
  return {
    queries: queries.length,
    metric,
    methods: Object.fromEntries(Object.entries(runs).map(([name, each]) => [name, evaluate(each, queries, metrics)])),
    contrasts: contrasts.map((contrast, i) => ({
      ...contrast,
      p: adjusted[i]!,
      significant: adjusted[i]! < SIGNIFICANCE_LEVEL,
    })),
  };
}

function firstRelevantRank(run: Run, { id, relevant }: LabelledQuery): number | null {
  const grades = gradesOf(relevant);
  return (run.get(id) ?? []).findIndex((hit) => grades.has(hit.id)) + 1 || null;
}
