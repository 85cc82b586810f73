import { checkKeys, checkNumber } from '@hybrid/core';
import { fuse, SHARED_OPTIONS } from './fuse.ts';
import type { Fused, FusionOptions, Id, IdOf, ItemOf, Lists } from './types.ts';

/** The value that Cormack, Clarke and Büttcher used, and most search engines since. */
const DEFAULT_RRF_K = 60;

export interface RrfOptions<Item = unknown, Key extends Id = Id> extends FusionOptions<Item, Key> {
  /** The higher it is, the less the first few ranks stand out. */
  k?: number | undefined;
}

/**
 * Reciprocal rank fusion (Cormack, Clarke and Büttcher, SIGIR 2009). Each list gives an item `weight / (k + rank)`,
 * with ranks from 1, and nothing if it lacks the item. Weights default to 1. Returns every item, best first.
 */
export function rrf<L extends Lists, Key extends Id = IdOf<ItemOf<L>>>(
  lists: L,
  options: RrfOptions<ItemOf<L>, Key> = {},
): Fused<ItemOf<L>, Key>[] {
  checkKeys('the options of rrf', options, ['k', ...SHARED_OPTIONS]);
  const k = checkNumber('k', options.k ?? DEFAULT_RRF_K, { min: 0 });
  return fuse(lists, options, {
    defaultWeight: 1,
    values: (ranking) => ({ present: ranking.map(({ rank }) => 1 / (k + rank)), absent: 0 }),
  }) as Fused<ItemOf<L>, Key>[];
}
