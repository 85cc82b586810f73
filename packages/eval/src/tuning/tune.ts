import {
  type Cancellable,
  checkKeys,
  checkNumber,
  HybridError,
  type RankingSettings,
  type Searchable,
} from '@hybrid/core';
import { checkQueries, type LabelledQuery, type Run } from '../metrics/labels.ts';
import { DEFAULT_METRICS, type Metric, mean, measureEach } from '../metrics/measure.ts';
import { type PairedTest, pairedTest, SIGNIFICANCE_LEVEL } from '../metrics/significance.ts';
import { depthFor, runQueries } from '../run-queries.ts';
import { DEFAULT_SPACE, type TuningSpace } from './space.ts';

export interface TuneOptions extends Cancellable {
  /** What to raise: `ndcg@10` by default. */
  metric?: Metric | undefined;
  /** 5 by default. */
  folds?: number | undefined;
  /** Replaces the values tried for a setting. For an index without vectors, pass `{ fusion: [] }`. */
  space?: Partial<TuningSpace> | undefined;
  /** From `matchLabels`, when the labels are not the index's own ids. */
  rename?: ((run: Run) => Run) | undefined;
  /** Called after each setting has been tried on every query. */
  onTrial?: ((trial: Trial) => void) | undefined;
}

export interface Trial {
  settings: RankingSettings;
  /** The mean over all queries. It flatters the best trial, which was chosen for it. */
  score: number;
}

export interface Tuning {
  metric: Metric;
  queries: number;
  folds: number;
  /** The index's score as it is. */
  baseline: number;
  /** The score when each query is ranked with settings that were chosen without it. */
  heldOut: number;
  /** `heldOut` against `baseline`. */
  gain: PairedTest;
  /** Whether that gain is more than noise. */
  improved: boolean;
  /** The best settings on all the queries if it is, and otherwise none. Pass them to an index as `ranking`. */
  ranking: RankingSettings;
  /** Best first. */
  trials: Trial[];
}

/** Each query's score under some settings. */
type Scorer = (settings: RankingSettings) => Promise<number[]>;

const DEFAULT_FOLDS = 5;

/** Fusion moves a ranking most, so it is settled first. */
const ORDER = ['fusion', 'k1', 'b'] as const;

/** Searches for better ranking settings, and recommends them only if they also win on queries that were held out. */
export async function tune(
  index: Searchable,
  queries: readonly LabelledQuery[],
  options: TuneOptions = {},
): Promise<Tuning> {
  checkKeys('the options of tune', options, ['metric', 'folds', 'space', 'rename', 'onTrial', 'signal']);
  checkKeys('space', options.space ?? {}, ORDER);
  checkQueries(queries);
  const { metric = DEFAULT_METRICS[0]!, rename, signal } = options;
  const folds = checkNumber('folds', options.folds ?? DEFAULT_FOLDS, { min: 2, integer: true });
  if (queries.length < folds) {
    const problem = `${folds} folds need as many queries, and there are ${queries.length}.`;
    throw new HybridError('INVALID_OPTION', problem, 'Label more queries: a real gain takes some dozens to show.');
  }
  const space = { ...DEFAULT_SPACE, ...options.space };
  // Renaming can merge hits, so it needs spare ones.
  const limit = depthFor(rename ? [metric, 'map'] : [metric]);

  const tried = new Map<string, Trial & { scores: number[] }>();
  const scoresOf: Scorer = async (settings) => {
    const key = JSON.stringify(settings);
    if (!tried.has(key)) {
      const run = await runQueries(index, queries, { ...settings, limit, signal });
      const scores = measureEach(metric, rename?.(run) ?? run, queries);
      tried.set(key, { settings, score: mean(scores), scores });
      options.onTrial?.({ settings, score: mean(scores) });
    }
    return tried.get(key)!.scores;
  };

  const baseline = await scoresOf({});
  const heldOut = [...baseline];
  for (let fold = 0; fold < folds; fold++) {
    const scores = await scoresOf(await climb(space, scoresOf, (query) => query % folds !== fold));
    for (let query = fold; query < queries.length; query += folds) heldOut[query] = scores[query]!;
  }
  const gain = pairedTest(heldOut, baseline);
  const improved = gain.difference > 0 && gain.p < SIGNIFICANCE_LEVEL;
  return {
    metric,
    queries: queries.length,
    folds,
    baseline: mean(baseline),
    heldOut: mean(heldOut),
    gain,
    improved,
    ranking: improved ? await climb(space, scoresOf, () => true) : {},
    trials: Array.from(tried.values(), ({ settings, score }) => ({ settings, score })).sort(
      (a, b) => b.score - a.score,
    ),
  };
}

/**
 * Settles one setting at a time, by the queries that `counts` admits. The full grid would take twenty times as many
 * searches. A value has to beat the best so far, so a setting that makes no difference stays unset.
 */
async function climb(
  space: TuningSpace,
  scoresOf: Scorer,
  counts: (query: number) => boolean,
): Promise<RankingSettings> {
  const score = async (settings: RankingSettings): Promise<number> =>
    mean((await scoresOf(settings)).filter((_, query) => counts(query)));
  let best: RankingSettings = {};
  for (const name of ORDER) {
    const settled = best;
    for (const value of space[name]) {
      const settings = { ...settled, [name]: value };
      if ((await score(settings)) > (await score(best))) best = settings;
    }
  }
  return best;
}
