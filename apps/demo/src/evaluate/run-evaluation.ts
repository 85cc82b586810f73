import type { RemoteIndex } from '@hybrid/client';
import { evaluate, type LabelledQuery, type Metric, matchLabels, measureEach, type Run } from '@hybrid/eval/metrics';
import type { Document, Hit, SearchOptions } from '@hybrid/search';
import type { ShownMethod } from '../format.ts';
import type { Grades } from './label-file.ts';

export const METRICS = ['ndcg@10', 'recall@10', 'precision@10'] as const satisfies Metric[];

export type Means = Record<string, number>;

export interface Evaluation {
  queries: LabelledQuery[];
  /** `each` is the first metric for each query. */
  methods: { method: ShownMethod; means: Means; each: number[] }[];
  /** Empty without a model. */
  curve: { alpha: number; means: Means }[];
  /** Labels that matched no hit of any search. */
  unseen: string[];
}

interface Options {
  hasModel: boolean;
  signal: AbortSignal;
  onProgress(share: number): void;
}

const ALPHAS = Array.from({ length: 11 }, (_, step) => step / 10);

/** Ten files may take many more than ten sections. `hybrid eval` goes as deep. */
const DEPTH = { documents: 10, files: 100 };

/** Has the server run every query by every method and at every alpha, and scores the answers. */
export async function runEvaluation(index: RemoteIndex, grades: Grades, options: Options): Promise<Evaluation> {
  const { hasModel, signal, onProgress } = options;
  const queries = Array.from(grades, ([text, relevant]) => ({ id: text, text, relevant }));
  const methods: ShownMethod[] = hasModel ? ['bm25', 'vector', 'auto'] : ['bm25'];
  const alphas = hasModel ? ALPHAS : [];
  const settings: SearchOptions[] = [
    ...methods.map((method) => ({ method })),
    ...alphas.map((alpha): SearchOptions => ({ method: 'hybrid', fusion: { type: 'blend', alpha } })),
  ];

  const runs = settings.map(() => new Map<string, Pick<Hit, 'id' | 'score'>[]>());
  const names = new Map<string, string[]>();
  for (const [done, { text, relevant }] of queries.entries()) {
    onProgress(done / queries.length);
    const limit = (await areDocuments(index, Object.keys(relevant), signal)) ? DEPTH.documents : DEPTH.files;
    const results = await Promise.all(
      settings.map((each) => index.search(text, { ...each, typos: true, limit, signal })),
    );
    results.forEach(({ hits, degraded }, i) => {
      if (degraded) throw new Error(`A search went on without its model, so it cannot be scored. ${degraded}`);
      for (const { id, document } of hits) names.set(id, namesOf(document));
      runs[i]!.set(
        text,
        hits.map(({ id, score }) => ({ id, score })),
      );
    });
  }

  const match = await matchLabels(
    queries,
    Array.from(names, ([id, names]) => ({ id, names })),
  );
  const named: Run[] = runs.map(match.rename);
  const means = named.map((run) => evaluate(run, queries, METRICS));
  return {
    queries,
    methods: methods.map((method, i) => ({
      method,
      means: means[i]!,
      each: measureEach(METRICS[0], named[i]!, queries),
    })),
    curve: alphas.map((alpha, i) => ({ alpha, means: means[methods.length + i]! })),
    unseen: match.unknown,
  };
}

async function areDocuments(index: RemoteIndex, ids: string[], signal: AbortSignal): Promise<boolean> {
  const { count } = await index.search('', { filter: { $id: { $in: ids } }, count: true, limit: 1, signal });
  return count === ids.length;
}

/** A label may also be a row's own id, a file's path or its name. */
function namesOf({ id, source }: Document): string[] {
  return source === undefined ? [] : [id.slice(id.indexOf('#') + 1), source, source.split('/').at(-1)!];
}
