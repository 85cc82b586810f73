import type { Scalar } from '@hybrid/core';
import { idsOf, type Ranked, type SearchRun } from '../ranking/search-run.ts';

/** Hits in their final order. A longer list extends a shorter one, and a list that comes back short is all there is. */
export interface Order {
  top(count: number): Promise<Ranked[]>;
}

export type Placed = Ranked & { group?: Scalar };

/** When groups have swallowed a page, the next try reads this many times as deep. */
const DEEPER = 4;

export async function pageOf({ plan, retrieval }: SearchRun, order: Order): Promise<Placed[]> {
  const { offset, limit, groupBy } = plan;
  const end = offset + limit;
  if (!groupBy) return (await order.top(end)).slice(offset);
  for (let depth = end * DEEPER; ; depth *= DEEPER) {
    const ranked = await order.top(depth);
    const values = await retrieval.values(groupBy.field, idsOf(ranked));
    const sizes = new Map<unknown, number>();
    const kept = ranked.flatMap((entry, i): Placed | [] => {
      const [group] = values[i]!;
      // A document without a value is a group of its own.
      if (group === undefined || group === null) return entry;
      const key = group instanceof Date ? BigInt(+group) : group;
      sizes.set(key, (sizes.get(key) ?? 0) + 1);
      return sizes.get(key)! <= groupBy.limit ? { ...entry, group } : [];
    });
    if (kept.length >= end || ranked.length < depth) return kept.slice(offset, end);
  }
}
