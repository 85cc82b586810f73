import { writeFile } from 'node:fs/promises';
import { compareIds, quote, type Scored } from '@hybrid/core';
import type { Run } from '../metrics/labels.ts';
import { invalidFile } from './records.ts';
import { readLines } from './text-file.ts';

/** A step this large, as a share of the score, survives trec_eval's reading of scores into 32-bit floats. */
const TIE_STEP = 2 ** -22;

/**
 * Spaces separate the columns, so those in an id are written as in a URL. A `%` is escaped only where it would be
 * misread, so that other ids stay as any other tool knows them.
 */
const escapeId = (id: string): string => id.replace(/[ \t\r\n]|%(?=20|09|0D|0A|25)/g, encodeURIComponent);
const unescapeId = (id: string): string => id.replace(/%(?:20|09|0D|0A|25)/g, decodeURIComponent);

/**
 * Writes `query Q0 document rank score name` lines. trec_eval ignores the rank and orders by score, so a score that
 * does not fall below the one before it is lowered until it does.
 */
export async function writeRun(path: string, run: Run, name = 'hybrid'): Promise<void> {
  function* lines(): Generator<string> {
    for (const [query, hits] of run) {
      let ceiling = Infinity;
      const rows = hits.map((hit, i) => {
        const score = Math.min(hit.score, ceiling);
        ceiling = score - (Math.abs(score) || 1) * TIE_STEP;
        return `${escapeId(query)} Q0 ${escapeId(hit.id)} ${i + 1} ${score} ${escapeId(name)}\n`;
      });
      yield rows.join('');
    }
  }
  await writeFile(path, lines());
}

/** Reads a TREC run, plain or gzipped, in trec_eval's order: by score, and ties by id in reverse. */
export async function readRun(path: string): Promise<Run> {
  const run = new Map<string, Scored[]>();
  for await (const { text, place } of readLines(path)) {
    const cells = text.split(/[ \t]+/).map(unescapeId);
    const [query = '', , id = '', , score] = cells;
    if (cells.length < 5 || cells.length > 6 || !Number.isFinite(Number(score))) {
      throw invalidFile(place, `${quote(text)} is not a line of a run.`, 'Write: query Q0 document rank score name.');
    }
    if (!run.has(query)) run.set(query, []);
    run.get(query)!.push({ id, score: Number(score) });
  }
  for (const hits of run.values()) hits.sort((a, b) => b.score - a.score || compareIds(b.id, a.id));
  return run;
}
