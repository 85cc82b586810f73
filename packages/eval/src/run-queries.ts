import {
  type Cancellable,
  type Embedder,
  HybridError,
  Pacer,
  quote,
  type RankingSettings,
  type Scored,
  type Searchable,
  type Vector,
} from '@hybrid/core';
import { checkQueries, type LabelledQuery, type Run } from './metrics/labels.ts';
import { type Metric, parseMetric } from './metrics/measure.ts';

/** How many hits are kept for a metric without a cutoff. BEIR's tables go no deeper. */
const DEFAULT_DEPTH = 100;

export interface RunOptions extends RankingSettings, Cancellable {
  /** How many hits to keep for each query: 100 by default. */
  limit?: number;
  /** Called after each query. */
  onProgress?: ((progress: { done: number; total: number }) => void) | undefined;
}

/** How many hits a run needs for all of these metrics. */
export function depthFor(metrics: readonly Metric[]): number {
  const cutoffs = metrics.map((metric) => parseMetric(metric).cutoff);
  return Math.max(...cutoffs.map((cutoff) => (Number.isFinite(cutoff) ? cutoff : DEFAULT_DEPTH)));
}

/** Searches for each query in turn. Options that it does not know go to `index.search`. */
export async function runQueries(
  index: Searchable,
  queries: readonly LabelledQuery[],
  { onProgress, limit = DEFAULT_DEPTH, ...options }: RunOptions = {},
): Promise<Run> {
  checkQueries(queries);
  const run = new Map<string, Scored[]>();
  const pacer = new Pacer(options.signal);
  for (const { id, text, vector } of queries) {
    options.signal?.throwIfAborted();
    const result = await index.search(text, { ...options, limit, ...(vector && { vector }) });
    // Keyword results that stand in for a failed model would be scored under the wrong method's name.
    if ('degraded' in result && result.degraded) {
      const problem = `The search for ${quote(text)} went on without its model: ${result.degraded}`;
      throw new HybridError('MODEL_FAILED', problem, 'Evaluate again once the model answers.');
    }
    run.set(
      id,
      result.hits.map(({ id, score }) => ({ id, score })),
    );
    onProgress?.({ done: run.size, total: queries.length });
    if (pacer.due) await pacer.rest();
  }
  return run;
}

/** An embedder that keeps every query's vector. Open an index with it, and many runs embed each query once. */
export function embedOnce(embedder: Embedder): Embedder {
  const vectors = new Map<string, Vector>();
  return {
    model: embedder.model,
    windowCharacters: embedder.windowCharacters,
    embedDocuments: embedder.embedDocuments.bind(embedder),
    split: embedder.split?.bind(embedder),
    readability: embedder.readability?.bind(embedder),
    close: embedder.close?.bind(embedder),
    async embedQuery(text, options) {
      if (!vectors.has(text)) vectors.set(text, await embedder.embedQuery(text, options));
      return vectors.get(text)!;
    },
  };
}
