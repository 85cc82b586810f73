import { mkdir, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { checkChoice, checkNumber, HybridError, METHODS, type Method, type Searchable } from '@hybrid/core';
import type { Metric, Run } from '@hybrid/eval';
import type { Command } from 'commander';
import {
  addCollectionFlags,
  type CollectionFlags,
  type Labels,
  readLabels,
  withTestbed,
} from '../evaluation/collection.ts';
import { each, list, number } from '../flags/values.ts';
import { addCorpusFlags } from '../indexes/corpus.ts';
import { print, printJson, tell } from '../output/print.ts';
import { progressOf } from '../output/progress.ts';
import { harmless } from '../output/text.ts';

interface Flags extends CollectionFlags {
  method?: string[];
  metric?: Metric[];
  run?: string[];
  saveRuns?: string;
  report?: string;
  worse: number;
  json?: boolean;
}

/** The default comes last, since the last method is the one that is tested against the others. */
const ALL_METHODS: Method[] = ['bm25', 'vector', 'hybrid', 'auto'];

const EXAMPLES = `
Examples:
  hybrid eval scifact/ --report report.html
  hybrid eval queries.csv --from docs/             (columns: query, relevant)
  hybrid eval queries.csv --method auto --save-runs before/
  hybrid eval queries.csv --method auto --run before/auto.trec --settings hybrid.settings.json`;

export function addEval(program: Command): void {
  const command = program.command('eval').description('score the methods side by side on labelled queries');
  addCollectionFlags(command);
  command
    .option(
      '-m, --method <methods>',
      `the last is tested against the others; or none (default: ${ALL_METHODS})`,
      each(list),
    )
    .option('--metric <metrics>', 'ndcg, precision, recall, mrr or map, as in ndcg@10; the first is tested', each(list))
    .option('--run <file>', 'a TREC run to show beside them', each(String))
    .option('--save-runs <folder>', "write each method's hits as a TREC run")
    .option('--report <file>', 'write an HTML report with plots')
    .option('--worse <n>', 'how many of the queries that got worse to list', number, 3)
    .option('--json', 'print JSON')
    .addHelpText('after', EXAMPLES);
  addCorpusFlags(command, { rerank: true });
  command.action(async (path: string, flags: Flags) => {
    const { compare, DEFAULT_METRICS, depthFor, htmlReport, writeRun } = await import('@hybrid/eval');
    const { comparisonLines } = await import('../evaluation/comparison-lines.ts');
    const { metric: metrics = DEFAULT_METRICS, saveRuns, report } = flags;
    const limit = depthFor([...DEFAULT_METRICS, ...metrics]);
    const worse = checkNumber('--worse', flags.worse, { min: 0, integer: true });
    const labels = await readLabels(path, command);
    const earlier = await readRuns(flags.run ?? [], labels);
    const own = flags.method?.join() === 'none' ? {} : await runMethods(labels, flags, limit);
    const runs = { ...earlier, ...own };

    const comparison = compare(runs, labels.queries, { metrics });
    if (flags.json) printJson(comparison);
    else print(comparisonLines(comparison, worse));
    if (saveRuns !== undefined) {
      await mkdir(saveRuns, { recursive: true });
      for (const [name, run] of Object.entries(own)) await writeRun(join(saveRuns, `${name}.trec`), run, name);
      tell(`Wrote the runs to ${harmless(saveRuns)}.`);
    }
    if (report !== undefined) {
      await writeFile(report, htmlReport(runs, labels.queries, { metrics, title: basename(resolve(path)) }));
      tell(`Wrote ${harmless(report)}.`);
    }
  });
}

async function readRuns(paths: string[], { queries }: Labels): Promise<Record<string, Run>> {
  const { readRun } = await import('@hybrid/eval');
  const runs = new Map<string, Run>();
  for (const path of paths) {
    const run = await readRun(path);
    const missing = queries.filter(({ id }) => !run.has(id)).length;
    if (missing === queries.length) {
      throw new HybridError('INVALID_FILE', `${path} has none of the queries.`, 'Pass a run with the same query ids.');
    }
    if (missing > 0) tell(harmless(`${path} lacks ${missing} of the queries, which score 0.`));
    // A bare name could be a method's, or a number, which an object would move to the front.
    runs.set(path.includes('.') ? path : `./${path}`, run);
  }
  return Object.fromEntries(runs);
}

async function runMethods(labels: Labels, flags: Flags, limit: number): Promise<Record<string, Run>> {
  const { runQueries } = await import('@hybrid/eval');
  const chosen = flags.method?.map((method) => checkChoice('--method', method, METHODS));
  const vectors = chosen?.some((method) => method !== 'bm25') ?? true;
  return withTestbed(labels, flags, vectors, async ({ index, hasModel, native, rename }) => {
    const methods = chosen ?? (hasModel ? ALL_METHODS : (['bm25', 'auto'] as const));
    const trials = methods.map((method) => ({ name: method as string, method, rerank: false }));
    if (flags.rerank) trials.push({ ...trials.at(-1)!, name: `${methods.at(-1)}+rerank`, rerank: true });
    const runs: Record<string, Run> = {};
    if (native && hasModel && !chosen) {
      const search: Searchable['search'] = (query) => index.searchNatively(query, { limit });
      const onProgress = progressOf(`Searching by ${native}'s own query`);
      runs[native.toLowerCase()] = rename(await runQueries({ search }, labels.queries, { limit, onProgress }));
    }
    for (const { name, ...options } of trials) {
      const onProgress = progressOf(`Searching by ${name}`);
      runs[name] = rename(await runQueries(index, labels.queries, { ...options, limit, onProgress }));
    }
    return runs;
  });
}
