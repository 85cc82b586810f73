import { checkChoice, checkKeys, type Normalization } from '@hybrid/core';
import { fuse, SHARED_OPTIONS } from './fuse.ts';
import { normalizeMax, normalizeMinMax, normalizeZScore } from './normalize.ts';
import type { Fused, FusionOptions, Id, IdOf, ItemOf, Lists } from './types.ts';

export interface BlendOptions<Item = unknown, Key extends Id = Id> extends FusionOptions<Item, Key> {
  /** How each list's scores are brought to one scale: `min-max` by default, and `none` if they already are. */
  normalize?: Normalization | 'none' | undefined;
}

/**
 * An absent item counts as `absent`, or as the list's worst if that is lower. Under z-score, 0 is the list's mean,
 * and would put an item that the list never found above half of those that it did.
 */
const SCALES = {
  'min-max': { normalize: normalizeMinMax, absent: 0 },
  max: { normalize: normalizeMax, absent: 0 },
  'z-score': { normalize: normalizeZScore, absent: -1 },
  none: { normalize: (scores: number[]) => scores, absent: 0 },
};

const SCALE_NAMES = Object.keys(SCALES) as (keyof typeof SCALES)[];

/**
 * A weighted sum of normalised scores (CombSUM: Fox and Shaw, TREC-2). Weights default to equal parts of 1, and are
 * used as given. Returns every item, best first.
 */
export function blend<L extends Lists, Key extends Id = IdOf<ItemOf<L>>>(
  lists: L,
  options: BlendOptions<ItemOf<L>, Key> = {},
): Fused<ItemOf<L>, Key>[] {
  checkKeys('the options of blend', options, ['normalize', ...SHARED_OPTIONS]);
  const { normalize, absent } = SCALES[checkChoice('normalize', options.normalize ?? 'min-max', SCALE_NAMES)];
  return fuse(lists, options, {
    defaultWeight: 1 / lists?.length,
    values(ranking) {
      const present = normalize(ranking.map(({ score }) => score));
      return { present, absent: Math.min(absent, present.at(-1)!) };
    },
  }) as Fused<ItemOf<L>, Key>[];
}
