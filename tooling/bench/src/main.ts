import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '@hybrid/core';
import { CACHE, fingerprint, HOME } from './frame/cache.ts';
import type { Context } from './frame/suite.ts';
import { figureTables, losses, targetTable } from './report/markdown.ts';
import { writeSection } from './report/write-section.ts';
import { SUITES } from './suites.ts';

const ROOT = join(HOME, '../..');

const USAGE = `Usage: pnpm bench [${[...SUITES.keys()].join(' | ')}]… [options]

  --data FOLDER   The collections (default: ../shared/data)
  --prepare       Do only what is not timed: installs, corpora, vectors and the peers' slow indexes
  --write         Rewrite each suite's section of docs/benchmarks.md
  --sizes N,N     Only these numbers of documents
  --peers A,B     Only these peers, or "none"
  --rows PATTERN  Only the rows that match
  --cpu           Time by CPU clock, for a busy machine`;

function readCommandLine() {
  const text = { type: 'string' } as const;
  const flag = { type: 'boolean', default: false } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { data: text, sizes: text, peers: text, rows: text, prepare: flag, write: flag, cpu: flag, help: flag },
  });
  if (values.help) return undefined;
  const unknown = positionals.find((name) => !SUITES.has(name));
  if (unknown) throw new Error(`There is no suite "${unknown}".`);
  const data = values.data ? resolve(values.data) : resolve(ROOT, '../shared/data');
  if (!existsSync(data)) throw new Error(`There is no folder ${data}. Name the collections' folder with --data.`);
  if (values.write && (values.cpu || values.prepare)) throw new Error('--write goes with neither --cpu nor --prepare.');

  const context: Context = {
    data,
    cache: join(CACHE, `data-${fingerprint(data)}`),
    prepare: values.prepare,
    cpuClock: values.cpu,
    sizes: values.sizes?.split(',').map(Number),
    peers: values.peers?.toLowerCase().split(','),
    rows: values.rows ? new RegExp(values.rows, 'i') : undefined,
  };
  const narrowing = (['sizes', 'peers', 'rows'] as const).flatMap((name) =>
    values[name] ? [`--${name}`, values[name]] : [],
  );
  return { context, narrowing, write: values.write, suites: positionals.length > 0 ? positionals : [...SUITES.keys()] };
}

let request: ReturnType<typeof readCommandLine>;
try {
  request = readCommandLine();
  if (!request) console.log(USAGE);
} catch (error) {
  console.error(`${messageOf(error)}\n\n${USAGE}`);
  process.exitCode = 2;
}

// An orderly exit removes the scratch folders.
process.once('SIGINT', () => process.exit(130));

for (const name of request?.suites ?? []) {
  const { context, narrowing, write } = request!;
  const start = performance.now();
  try {
    const report = await SUITES.get(name)!(context);
    if (!context.prepare) {
      if (report.figures.length === 0) throw new Error('Nothing was measured.');
      const blocks = figureTables(report.figures);
      if (report.targets.length > 0) blocks.push(losses(report.figures), targetTable(report.targets));
      console.log(`\n## ${name}\n\n${blocks.join('\n\n')}\n`);
      if (write) writeSection(join(ROOT, 'docs'), name, ['pnpm bench', name, ...narrowing].join(' '), report);
    }
    console.error(`${name} took ${Math.round((performance.now() - start) / 1000)} s.`);
  } catch (error) {
    console.error(`${name} failed: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}
