import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import type { Metric, Tuning } from '@hybrid/eval';
import type { Command } from 'commander';
import { addCollectionFlags, type CollectionFlags, readLabels, withTestbed } from '../evaluation/collection.ts';
import { readSettingsFile } from '../flags/settings.ts';
import { number } from '../flags/values.ts';
import { addCorpusFlags } from '../indexes/corpus.ts';
import { print, printJson, tell } from '../output/print.ts';
import { progressOf } from '../output/progress.ts';
import { counted, harmless, table, wrapped } from '../output/text.ts';

interface Flags extends CollectionFlags {
  metric?: Metric;
  folds?: number;
  output: string;
  json?: boolean;
}

const EXAMPLES = `
Examples:
  hybrid tune queries.csv
  hybrid index --settings hybrid.settings.json     (the index then remembers them)`;

export function addTune(program: Command): void {
  const command = program.command('tune').description('look for ranking settings that suit your queries better');
  addCollectionFlags(command);
  command
    .option('--metric <metric>', 'what to raise (default: ndcg@10)')
    .option('--folds <n>', 'how many parts to cross-validate on (default: 5)', number)
    .option('-o, --output <file>', 'the settings file to write or update', 'hybrid.settings.json')
    .option('--json', 'print JSON')
    .addHelpText('after', EXAMPLES);
  addCorpusFlags(command, { rerank: false });
  command.action(async (path: string, flags: Flags) => {
    const { depthFor, tune } = await import('@hybrid/eval');
    const { metric, folds, output } = flags;
    // Both are checked before the long work, so that none of it is wasted.
    if (metric !== undefined) depthFor([metric]);
    const kept = existsSync(output) ? readSettingsFile(output) : {};
    const labels = await readLabels(path, command);

    await withTestbed(labels, flags, true, async ({ index, hasModel, rename }) => {
      const showProgress = progressOf('Settings tried:');
      let done = 0;
      const onTrial = (): void => showProgress({ done: ++done });
      const space = hasModel ? {} : { fusion: [] };
      const tuning = await tune(index, labels.queries, { metric, folds, space, rename, onTrial });
      if (flags.json) printJson(tuning);
      else print(await tuningLines(tuning));

      // What was measured is the index's own settings with the tuned ones on top.
      const ranking = { ...(await index.status()).settings.ranking, ...tuning.ranking };
      if (!tuning.improved && kept.ranking) return tell(`Left ${harmless(output)} as it is.`);
      await writeFile(output, `${JSON.stringify({ ...kept, ranking }, null, 2)}\n`);
      tell(`Wrote ${harmless(output)}. Pass it to index, search or eval as --settings.`);
    });
  });
}

async function tuningLines({
  metric,
  queries,
  folds,
  baseline,
  heldOut,
  gain,
  improved,
  ranking,
  trials,
}: Tuning): Promise<string[]> {
  const { formatTest, metricLabel } = await import('@hybrid/eval');
  const { difference, interval, p } = formatTest(gain);
  const verdict = improved
    ? `The gain holds on unseen queries. Use ${JSON.stringify(ranking)}`
    : 'No gain stands out from noise, so the present settings are kept.';
  return [
    `Tried ${trials.length} settings on ${counted(queries, 'query', 'queries')}, in ${folds} folds.`,
    '',
    ...table([
      ['', metricLabel(metric)],
      ['Present settings', baseline.toFixed(3)],
      ['Tuned, on unseen queries', heldOut.toFixed(3)],
      ['Gain', difference],
    ]),
    '',
    `The gain's 95% interval is ${interval}, and p is ${p}.`,
    ...wrapped(verdict, ''),
  ];
}
