import type { Scored } from '@hybrid/core';
import type { Route } from '@hybrid/router';
import { boost, diversify, rerank, rerankDepth } from './adjust.ts';
import { fuse } from './fuse.ts';
import { guarantee, type Holders } from './guarantee.ts';
import { keywordHits, type Lists, vectorHits } from './legs.ts';
import { isRoutedProse } from './routing.ts';
import { add, idsOf, type Ranked, type SearchRun } from './search-run.ts';
import { BOOSTED_CANDIDATES, CANDIDATES } from './tuning.ts';

/** Each hit past the head scores this much less than the one before, as a share of the head's last score. */
const TAIL_STEP = 1e-5;

/** How many hits to ask of each leg. It depends on the page only when that cannot change the order. */
export function headDepth(run: SearchRun, route: Route, holders: Holders): number {
  const { boosts, diversity, groupBy, offset, limit } = run.plan;
  if (boosts.length > 0) return BOOSTED_CANDIDATES;
  const reranked = rerankDepth(run);
  const reordered =
    route.weights[1] > 0 || reranked > 0 || diversity > 0 || route.identifiers.some(({ filter }) => filter);
  // Groups read past the page, where a holder from far down would stand at a place that depends on the depth.
  const readsOn = groupBy !== undefined && holders.some.size > 0;
  return reordered || readsOn ? Math.max(CANDIDATES, reranked) : Math.max(1, offset + limit) + holders.some.size;
}

/** The whole order of a search: a head that is fused and adjusted, and then a tail that is read as far as is needed. */
export class Ranking {
  readonly #run: SearchRun;
  readonly #head: Ranked[];
  /** The legs that may have more than they gave to the head. */
  readonly #unfinished: ('bm25' | 'vector')[];
  readonly #singleLeg: boolean;

  private constructor(run: SearchRun, head: Ranked[], lists: Lists, depth: number) {
    this.#run = run;
    this.#head = head;
    this.#unfinished = [];
    if (lists.keyword && lists.keyword.length >= depth) this.#unfinished.push('bm25');
    if (lists.vector && lists.vector.length >= depth) this.#unfinished.push('vector');
    this.#singleLeg = !lists.keyword || !lists.vector;
  }

  static async of(run: SearchRun, route: Route, holders: Holders, lists: Lists, depth: number): Promise<Ranking> {
    const { plan } = run;
    const reranked = rerankDepth(run);
    const byMeaning = route.strategy !== 'bm25-first';
    const blending = {
      weights: route.weights,
      byMeaning,
      adaptive: byMeaning && isRoutedProse(run, route),
    };
    let head = await run.timed('fuse', () => fuse(run, lists, holders.some, blending));
    if (plan.boosts.length > 0) head = await boost(run, head);
    if (reranked > 0) head = await run.timed('rerank', () => rerank(run, head, reranked));
    if (plan.diversity > 0) head = await diversify(run, head);
    if (route.identifiers.length > 0) head = await guarantee(run, route, holders, head);
    return new Ranking(run, head, lists, depth);
  }

  /** The first `count` hits. A longer list always extends a shorter one. */
  async top(count: number): Promise<Ranked[]> {
    const [run, head] = [this.#run, this.#head];
    if (count <= head.length || this.#unfinished.length === 0) return head.slice(0, count);
    const lists = await Promise.all(
      this.#unfinished.map((leg) =>
        leg === 'bm25' ? keywordHits(run, count) : vectorHits(run, run.vector!, count, { stable: true }),
      ),
    );
    const ranked = [...head];
    const seen = new Set(idsOf(head));
    for (let rank = 0; rank < count; rank++) {
      for (const [i, leg] of this.#unfinished.entries()) {
        const hit = lists[i]![rank];
        if (!hit || seen.has(hit.id)) continue;
        seen.add(hit.id);
        ranked.push(this.#following(ranked.at(-1)!, leg, hit));
      }
    }
    return ranked.slice(0, count);
  }

  /** With one leg a hit keeps its own score where the order allows. Two legs take turns, and scores only mark the order. */
  #following(previous: Ranked, leg: 'bm25' | 'vector', { id, score }: Scored): Ranked {
    const entry = this.#run.entry(id, { [leg]: score });
    if (this.#singleLeg && score <= previous.score) add(entry, leg, score);
    else
      add(entry, 'past the fused hits', previous.score - TAIL_STEP * (Math.abs(this.#head.at(-1)!.score) || TAIL_STEP));
    return entry;
  }
}
