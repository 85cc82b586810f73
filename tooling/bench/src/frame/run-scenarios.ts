import { join } from 'node:path';
import { messageOf } from '@hybrid/core';
import type { Setup } from '../host/protocol.ts';
import { formatFigure } from '../report/markdown.ts';
import { type Figure, figureAt } from '../report/report.ts';
import { cachedFolder, cachedValue, fingerprint, scratchFolder } from './cache.ts';
import { type Contender, US } from './contenders.ts';
import { findEffort, overlap } from './recall.ts';
import type { Case, Corpus, Scenario, Workload } from './scenario.ts';
import { type Call, withSession } from './session.ts';
import type { Context } from './suite.ts';
import { allHits, inTurns, lastHits, median, timeQueries } from './timing.ts';

const CASE_SECONDS = 1;
/** A build that is quicker than this is timed three times, each in a new process. */
const QUICK_BUILD_SECONDS = 4;
const RIVAL_ROUNDS = 7;

type Reading = Omit<Figure, 'table' | 'contender'>;

export function isChosen({ peers }: Context, { name }: Contender): boolean {
  return name.startsWith(US) || !peers || peers.some((peer) => name.toLowerCase().startsWith(peer));
}

/** Builds and saves an index in `setup.folder`, untimed. */
export async function saveIndex(contender: Contender, setup: Setup, { documents }: Corpus): Promise<void> {
  console.error(`Saving an index of ${documents.count.toLocaleString('en')} documents in ${contender.name}…`);
  await withSession(contender, setup, async (call) => {
    await call('build', documents);
    await call('save');
  });
}

/** The folder of the contender's saved index of these documents. */
export async function keptIndex(context: Context, contender: Contender, corpus: Corpus): Promise<string> {
  const key = JSON.stringify([await contender.command(), contender.setup, corpus.documents, corpus.setup]);
  const folder = join(context.cache, 'indexes', `${contender.name.replace(/\W+/g, '-')}-${fingerprint(key)}`);
  return cachedFolder(folder, (draft) => saveIndex(contender, { ...corpus.setup, folder: draft }, corpus));
}

/** The case's options, with the effort that the contender needs. That is remembered beside its index. */
async function tuned(call: Call, contender: Contender, setup: Setup, { queries, options, truth }: Case) {
  if (!truth || !contender.tunable || setup.exact) return options;
  const recallAt = async (effort: number) => {
    await call('ask', queries, { ...options, effort });
    return overlap(await allHits(call), truth, options.limit);
  };
  const folder = join(setup.folder, `effort-${fingerprint(JSON.stringify([queries, options]))}`);
  return { ...options, effort: await cachedValue(folder, () => findEffort(recallAt)) };
}

function freshSetup({ cpuClock }: Context, { setup }: Corpus): Setup {
  return { ...setup, cpuClock, folder: scratchFolder() };
}

function timeBuild(context: Context, corpus: Corpus, contender: Contender): Promise<number> {
  return withSession(
    contender,
    freshSetup(context, corpus),
    async (call) => (await call('build', corpus.documents)).seconds,
  );
}

/** Replaces the rivals' times to index with medians of rounds. */
async function rematch(context: Context, scenario: Scenario, corpus: Corpus, figures: Figure[]): Promise<void> {
  const figureOf = ({ name }: Contender) =>
    figureAt(figures, { table: scenario.table, row: scenario.indexingRow! }, name);
  const rivals = scenario.rivals?.filter(figureOf) ?? [];
  for (const [rival, times] of await inTurns(rivals, RIVAL_ROUNDS, (each) => timeBuild(context, corpus, each))) {
    console.error(
      `  ${rival.name}, ${scenario.indexingRow} in turns: ${times.map((time) => time.toFixed(2)).join(' ')} s`,
    );
    figureOf(rival)!.value = median(times);
  }
}

/** One contender's turn at a scenario. `ourHits` is filled in by us and read by the peers. */
async function compete(
  context: Context,
  { indexingRow, sizeRow }: Scenario,
  workload: Workload,
  contender: Contender,
  ourHits: Map<Case, string[][]>,
  record: (reading: Reading) => void,
): Promise<void> {
  const setup = {
    ...freshSetup(context, workload),
    ...(contender.kept && { folder: await keptIndex(context, contender, workload) }),
  };

  await withSession(contender, setup, async (call) => {
    const built = await (contender.kept ? call('load') : call('build', workload.documents));
    if (built && indexingRow) {
      const times = [built.seconds];
      while (built.seconds < QUICK_BUILD_SECONDS && times.length < 3) {
        times.push(await timeBuild(context, workload, contender));
      }
      record({ row: indexingRow, value: median(times), unit: 's' });
    }
    if (built?.bytes && sizeRow) record({ row: sizeRow, value: built.bytes / 1e6, unit: 'MB' });

    for (const asked of workload.cases) {
      const { row, queries, truth, seconds = CASE_SECONDS } = asked;
      if (contender.lacks?.some((option) => asked.options[option]) || context.rows?.test(row) === false) continue;
      const options = await tuned(call, contender, setup, asked);
      if (context.prepare) continue;
      await call('ask', queries, options);
      const { ms, count } = await timeQueries(call, seconds);
      const hits = await lastHits(call);
      const reading: Reading = { row, value: ms, unit: 'ms', ...(count < queries.count && { answered: count }) };
      if (truth) reading.recall = overlap(hits, truth, options.limit);
      else if (contender.name === US) ourHits.set(asked, hits);
      // Each contender gets through another number of updates, so their documents differ.
      else if (ourHits.has(asked) && !options.updates)
        reading.agreement = overlap(hits, ourHits.get(asked)!, options.limit);
      record(reading);
    }
  });
}

/** Contenders take turns, so only one is at work at a time. One that fails is reported, and the rest go on. */
export async function runScenarios(context: Context, scenarios: Scenario[]): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const scenario of scenarios.filter(({ size }) => context.sizes?.includes(size) ?? true)) {
    const workload = await scenario.load();
    const rows = [scenario.indexingRow, scenario.sizeRow, ...workload.cases.map(({ row }) => row)];
    if (!rows.some((row) => row && context.rows?.test(row) !== false)) continue;
    console.error(`\n${scenario.table}`);
    const ourHits = new Map<Case, string[][]>();
    for (const contender of scenario.contenders.filter((contender) => isChosen(context, contender))) {
      const record = (reading: Reading) => {
        figures.push({ ...reading, table: scenario.table, contender: contender.name });
        console.error(`  ${contender.name}, ${reading.row}: ${formatFigure(figures.at(-1)!, figures)}`);
      };
      try {
        if (context.prepare && !contender.kept) await contender.command();
        else await compete(context, scenario, workload, contender, ourHits, record);
      } catch (error) {
        console.error(`  ${messageOf(error)}`);
        process.exitCode = 1;
      }
    }
    await rematch(context, scenario, workload, figures);
  }
  return figures;
}
