import { byScore, LIMITS, type Scored } from '@hybrid/core';

/** How deep each request for a leg's candidates goes. The first is all that a fused page needs. */
const DEPTHS = [100, 400, 2000, LIMITS.resultDepth];

/** A score that may not pass the one before it is this share below it, so that sorting keeps the order. */
const STEP = 1e-9;

export interface Stage {
  hits: Scored[];
  /** Whether a deeper request would find no more. */
  last: boolean;
}

/**
 * An engine only picks candidates, and they are scored here. A deeper request can so turn up a better hit than the last
 * of a shallower one. Fixed depths, each adding to the list before it, keep a longer list an extension of a shorter one.
 */
export class Stages {
  readonly #fetch: (depth: number) => Promise<Stage>;
  readonly #stages: Promise<Stage>[] = [];

  constructor(fetch: (depth: number) => Promise<Stage>) {
    this.#fetch = fetch;
  }

  async top(limit: number): Promise<Scored[]> {
    const list: Scored[] = [];
    for (const [i, depth] of DEPTHS.entries()) {
      this.#stages[i] ??= this.#fetch(depth);
      const { hits, last } = await this.#stages[i];
      const seen = new Set(list.map(({ id }) => id));
      for (const hit of hits.filter(({ id }) => !seen.has(id)).sort(byScore)) {
        const before = list.at(-1);
        const inOrder = !before || byScore(before, hit) < 0;
        list.push(inOrder ? hit : { id: hit.id, score: before.score - STEP * (Math.abs(before.score) || 1) });
      }
      if (last || list.length >= limit) break;
    }
    return list.slice(0, limit);
  }
}
