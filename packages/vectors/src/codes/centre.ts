import { CENTRE_DRIFT } from '../tuning.ts';

/** Where some rows lie. */
export interface Spread {
  centre: Float32Array;
  /** Their mean squared distance from it. */
  variance: number;
}

function squaredDistance(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i]! - b[i]!) ** 2;
  return sum;
}

/** Leaves out the longest tenth of the sample, as one huge row would otherwise pull the centre away from all others. */
export function spreadOf(sample: readonly Float32Array[], width: number): Spread {
  const origin = new Float32Array(width);
  const rows = sample
    .map((row) => ({ row, size: squaredDistance(row, origin) }))
    .sort((a, b) => a.size - b.size)
    .slice(0, Math.ceil(sample.length * 0.9));
  const sums = new Float64Array(width);
  for (const { row } of rows) for (let i = 0; i < width; i++) sums[i]! += row[i]! / rows.length;
  const centre = new Float32Array(sums);
  return { centre, variance: rows.reduce((sum, { row }) => sum + squaredDistance(row, centre) / rows.length, 0) };
}

/** Any centre gives right results. One that is far from the rows makes their codes rough, and so searches slow. */
export function hasDrifted(centre: Float32Array, now: Spread): boolean {
  return squaredDistance(now.centre, centre) > CENTRE_DRIFT * now.variance;
}
