import { LIMITS } from '@hybrid/core';
import { blend } from '@hybrid/fusion';
import type { Route } from '@hybrid/router';
import { add, idsOf, type Ranked, type SearchRun } from './search-run.ts';

/** The documents that pass the filter and hold the query's guaranteed identifiers. */
export interface Holders {
  /** Of any of them. These always enter the candidates. */
  some: ReadonlySet<string>;
  all: ReadonlySet<string>;
}

export async function findHolders({ plan, retrieval }: SearchRun, { identifiers, weights }: Route): Promise<Holders> {
  const sets: Set<string>[] = [];
  for (const { keys } of identifiers.filter(({ guaranteed }) => guaranteed)) {
    sets.push(new Set((await Promise.all(keys.map((key) => retrieval.keyword.holders(key)))).flat()));
  }
  let held = sets.flatMap((set) => [...set]);
  // With keywords alone every hit is a keyword hit, so a holder too must have every word.
  if (held.length > 0 && plan.request.keyword.match === 'all' && weights[1] === 0) {
    const hits = new Set(idsOf(await retrieval.keyword.search(LIMITS.resultDepth)));
    held = held.filter((id) => hits.has(id));
  }
  const some = new Set(held);
  return { some, all: new Set([...some].filter((id) => sets.every((set) => set.has(id)))) };
}

/** The last word on the order: holders go first, and among them those of the type that a pattern sends to. */
export async function guarantee(run: SearchRun, route: Route, holders: Holders, head: Ranked[]): Promise<Ranked[]> {
  let ranked = head;
  for (const { filter, guaranteed, kind } of route.identifiers) {
    if (!filter) continue;
    const matches = ranked.filter(({ id, scores }) => (guaranteed ? holders.some.has(id) : scores.bm25 !== undefined));
    const passing = await run.retrieval.meets(run.equipment.conditions.get(filter)!, idsOf(matches));
    ranked = lifted(ranked, new Set(idsOf(matches.filter((_, i) => passing[i]))), `first for ${kind}`);
  }
  return lifted(ranked, holders.all, 'holds the identifier');
}

function lifted(ranked: Ranked[], pinned: ReadonlySet<string>, label: string): Ranked[] {
  if (pinned.size === 0) return ranked;
  return blend([ranked], { normalize: 'none', pinned }).map(({ item, lift }) => {
    add(item!, label, lift);
    return item!;
  });
}
