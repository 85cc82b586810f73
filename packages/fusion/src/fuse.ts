import { byScore, checkChoice, checkNumber, HybridError, invalidOption } from '@hybrid/core';
import { checkId, type Entry, readRanking } from './ranking.ts';
import type { Fused, FusionOptions, Id, Lists } from './types.ts';

export const SHARED_OPTIONS: readonly string[] = ['weights', 'pinned', 'id', 'score', 'lowerIsBetter'];

/** How far a lifted item clears the best unpinned one, as a share of their scores: enough to show when printed. */
const PIN_MARGIN = 0.01;

export interface Formula {
  defaultWeight: number;
  /** What one list, never empty, gives each of its entries and what it gives any other item, before its weight. */
  values(ranking: Entry[]): { present: number[]; absent: number };
}

/** Adds up what each list gives each id. This is all that the fusion formulas have in common. */
export function fuse(lists: Lists, options: FusionOptions, formula: Formula): Fused[] {
  checkOptions(lists, options);
  const weights = options.weights ?? lists.map(() => formula.defaultWeight);
  const rankings = Array.from(lists, (items, list) => readRanking(items, list, options));
  const values = rankings.map((ranking) => (ranking.length > 0 ? formula.values(ranking) : { present: [], absent: 0 }));
  const weighted = (value: number, list: number): number => weights[list]! * value || 0;
  const absentShares = values.map(({ absent }, list) => weighted(absent, list));

  const byId = new Map<Id, Fused>();
  const enter = (id: Id, item?: unknown): Fused => {
    let fused = byId.get(id);
    if (!fused) {
      fused = { id, score: 0, item, shares: absentShares.slice(), ranks: lists.map(() => null), lift: 0 };
      byId.set(id, fused);
    }
    return fused;
  };
  rankings.forEach((ranking, list) => {
    ranking.forEach(({ id, item, rank }, i) => {
      const fused = enter(id, item);
      fused.shares[list] = weighted(values[list]!.present[i]!, list);
      fused.ranks[list] = rank;
    });
  });
  const pinned = new Set(Array.from(options.pinned ?? [], (id) => enter(checkId(id))));

  const results = [...byId.values()];
  for (const fused of results) for (const share of fused.shares) fused.score += share;
  if (pinned.size > 0) lift(pinned, results);
  // A list's worst item can score the same as an absent one, and being found at all is then what sets it apart.
  const finds = ({ ranks }: Fused): number => ranks.filter((rank, list) => rank !== null && weights[list]! > 0).length;
  return results.sort((a, b) => b.score - a.score || finds(b) - finds(a) || byScore(a, b));
}

/** Raises all pinned items by the same amount, so that their order holds, and only if one of them needs it. */
function lift(pinned: Set<Fused>, results: Fused[]): void {
  let [worstPinned, bestOther] = [Infinity, -Infinity];
  for (const fused of results) {
    if (pinned.has(fused)) worstPinned = Math.min(worstPinned, fused.score);
    else bestOther = Math.max(bestOther, fused.score);
  }
  if (worstPinned > bestOther) return;
  const amount = bestOther - worstPinned + PIN_MARGIN * (Math.max(Math.abs(bestOther), Math.abs(worstPinned)) || 1);
  for (const fused of pinned) {
    fused.lift = amount;
    fused.score += amount;
  }
}

function checkOptions(lists: Lists, { weights, lowerIsBetter, pinned, id, score }: FusionOptions): void {
  if (!Array.isArray(lists)) throw invalidOption('The lists', lists, 'an array of arrays');
  for (const [name, values] of Object.entries({ weights, lowerIsBetter })) {
    if (values === undefined || (Array.isArray(values) && values.length === lists.length)) continue;
    const problem = `${name} does not match the number of lists, which is ${lists.length}.`;
    throw new HybridError('INVALID_OPTION', problem, 'Pass an array with one value for each list.');
  }
  for (const weight of weights ?? []) checkNumber('A weight', weight, { min: 0 });
  for (const flag of lowerIsBetter ?? []) checkChoice('An entry of lowerIsBetter', flag, [true, false]);
  if (weights?.length && weights.every((weight) => weight === 0)) {
    throw new HybridError('INVALID_OPTION', 'Every weight is 0.', 'Give at least one list a weight above 0.');
  }
  // A lone string is iterable too, and would pin its letters.
  if (pinned !== undefined && (typeof pinned !== 'object' || !pinned?.[Symbol.iterator])) {
    throw invalidOption('pinned', pinned, 'an array or a set of ids');
  }
  for (const [name, read] of Object.entries({ id, score })) {
    if (read !== undefined && typeof read !== 'function') throw invalidOption(name, read, 'a function of an item');
  }
}
