import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { figureTables, losses, targetTable } from './markdown.ts';
import { plot } from './plot.ts';
import { type Report, rowAt } from './report.ts';

function machine(): string {
  const hardware = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  return `${hardware}, ${type()}, Node ${process.versions.node}`;
}

/** Replaces what lies between the suite's markers in benchmarks.md, and the suite's plot. The rest stays as it is. */
export function writeSection(docs: string, suite: string, command: string, { figures, targets, plots }: Report): void {
  const page = join(docs, 'benchmarks.md');
  const text = readFileSync(page, 'utf8');
  const [opening, closing] = [`<!-- ${suite} -->`, `<!-- /${suite} -->`];
  const [start, end] = [text.indexOf(opening), text.indexOf(closing)];
  if (start < 0 || end < start) throw new Error(`${page} needs the lines ${opening} and ${closing}.`);

  const blocks = [`From \`${command}\` on ${machine()}.`];
  if (targets.length > 0) blocks.push(targetTable(targets));
  const drawn = plots.map((place) => rowAt(figures, place)).filter((row) => row.length > 0);
  if (drawn.length > 0) {
    mkdirSync(join(docs, 'plots'), { recursive: true });
    writeFileSync(join(docs, 'plots', `${suite}.svg`), plot(drawn));
    blocks.push(`![The main rows of the tables below, as bars](plots/${suite}.svg)`);
  }
  blocks.push(...figureTables(figures));
  if (targets.length > 0) blocks.push(losses(figures));
  const section = [opening, ...blocks, ''].join('\n\n');
  writeFileSync(page, text.slice(0, start) + section + text.slice(end));
}
