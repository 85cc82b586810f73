import { HEAVY_SHARE, KNEE_COSINE, LIGHT_SHARE } from '../tuning.ts';
import type { CodedQuery } from './coded-query.ts';

const PANEL = 16;
const DIMENSION_BITS = 13;

/** The arguments of `tallySigns` and `estimateRows`. */
export interface SignQuery {
  picks: Int32Array;
  heavyPanels: number;
  lightPanels: number;
  /** How many low bits of a tally are dropped to make it fit a byte. */
  droppedBits: number;
  /** The count past which it rises more slowly than the cosine. */
  knee: number;
  scale: number;
  offset: number;
  biasWeight: number;
}

/**
 * Cuts a query down to the weights 0, ±1 and ±2. The largest 3/8 of a Gaussian vector hold 85% of its energy, so
 * the scan skips the others. Estimates are raised by `deviations` times their standard error, which follows from the
 * rotation alone and so holds for any data (as in RaBitQ: Gao and Long, 2024).
 */
export function signQuery({ direction, length, biasWeight }: CodedQuery, deviations: number): SignQuery {
  const width = direction.length;
  const heavyPanels = Math.round((width * HEAVY_SHARE) / PANEL);
  const lightPanels = Math.round((width * LIGHT_SHARE) / PANEL);
  const order = ascending(direction);
  const picks = new Int32Array((heavyPanels + lightPanels) * PANEL);
  let agreement = Number.MIN_VALUE;
  for (let i = 0; i < picks.length; i += 2) {
    const positive = order[width - 1 - i / 2]!;
    const negative = order[i / 2]!;
    picks[i] = positive;
    picks[i + 1] = negative;
    agreement += (direction[positive]! - direction[negative]!) * (i < heavyPanels * PANEL ? 2 : 1);
  }

  const most = (2 * heavyPanels + lightPanels) * PANEL;
  const droppedBits = Math.max(0, 24 - Math.clz32(most));
  const grain = 2 ** droppedBits;
  // On average, a tally is `most / 2` plus `slope` times the cosine between the arm and the residual.
  const slope = (agreement * Math.sqrt((2 * width) / Math.PI)) / 2;
  const variance = ((4 * heavyPanels + lightPanels) * PANEL) / 4 - slope ** 2 / width + (grain ** 2 - 1) / 12;
  const perTally = length === 0 ? 0 : length / slope;
  const offset = perTally * ((grain - 1) / 2 - most / 2 + deviations * Math.sqrt(variance));
  const knee = Math.floor((most / 2 + slope * KNEE_COSINE) / grain);
  return { picks, heavyPanels, lightPanels, droppedBits, knee, scale: perTally * grain, offset, biasWeight };
}

/** The dimensions of a unit vector by value. Packing both into one integer lets the native sort do it. */
function ascending(direction: Float32Array): Int32Array {
  const packed = new Int32Array(direction.length);
  for (let i = 0; i < packed.length; i++) packed[i] = ((direction[i]! * 2 ** 16) << DIMENSION_BITS) | i;
  packed.sort();
  for (let i = 0; i < packed.length; i++) packed[i]! &= 2 ** DIMENSION_BITS - 1;
  return packed;
}
