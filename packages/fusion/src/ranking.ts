import { HybridError, invalidOption, quote } from '@hybrid/core';
import type { FusionOptions, Id } from './types.ts';

export interface Entry {
  id: Id;
  item: unknown;
  /** Higher is better. In a list without scores it falls evenly from 1 with the rank. */
  score: number;
  rank: number;
}

type Row = { id?: unknown; score?: unknown; distance?: unknown; rank?: unknown } | null | undefined;

/**
 * A caller's list in the one form that the formulas read: best first, each id once, at its best.
 * Tied items share a rank (1, 1, 3), so the order in which an index happened to return them counts for nothing.
 */
export function readRanking(items: readonly unknown[], list: number, options: FusionOptions): Entry[] {
  if (!Array.isArray(items)) throw invalidOption(`List ${list}`, items, 'an array of ids or rows');
  const scores = readScores(items, list, options);
  const statedRanks = !scores && items.every((item) => isRank((item as Row)?.rank));
  const entries = Array.from(items, (item, i): Entry => {
    const id = checkId(options.id ? options.id(item, list) : typeof item === 'object' ? (item as Row)?.id : item);
    const rank = statedRanks ? ((item as Row)!.rank as number) : i + 1;
    return { id, item, score: scores ? scores[i]! : -rank, rank };
  });
  const ranking = firstOfEach(entries.sort((a, b) => b.score - a.score));
  if (!statedRanks) {
    ranking.forEach((entry, i) => {
      entry.rank = i > 0 && entry.score === ranking[i - 1]!.score ? ranking[i - 1]!.rank : i + 1;
    });
  }
  if (!scores) for (const entry of ranking) entry.score = 1 - (entry.rank - 1) / ranking.at(-1)!.rank;
  return ranking;
}

export function checkId(id: unknown): Id {
  if (typeof id === 'string' || Number.isFinite(id)) return id as Id;
  const remedy = 'Give each item a string or a number as its id, or pass an `id` function that reads one.';
  throw new HybridError('INVALID_DOCUMENT', `${quote(id)} is not an id.`, remedy);
}

/** The scores with higher as better, or undefined if no item has one. */
function readScores(items: readonly unknown[], list: number, options: FusionOptions): number[] | undefined {
  const { score } = options;
  const field = score || items.some((item) => (item as Row)?.score !== undefined) ? 'score' : 'distance';
  const values = items.map((item) => (score ? score(item, list) : (item as Row)?.[field]));
  if (values.every((value) => value === undefined)) return undefined;
  const lowerIsBetter = options.lowerIsBetter?.[list] ?? field === 'distance';
  return values.map((value, i) => {
    if (Number.isFinite(value)) return lowerIsBetter ? 0 - (value as number) : (value as number);
    const problem = `The ${field} of item ${i} in list ${list} is ${quote(value)}.`;
    throw new HybridError('INVALID_DOCUMENT', problem, 'Give a finite number for every item of a list, or for none.');
  });
}

/** SQL's `ts_rank` and FTS5's `rank` are scores under that name, so only whole numbers from 1 are believed. */
function isRank(value: unknown): boolean {
  return Number.isInteger(value) && (value as number) >= 1;
}

function firstOfEach(entries: Entry[]): Entry[] {
  const seen = new Set<Id>();
  return entries.filter(({ id }) => seen.size < seen.add(id).size);
}
