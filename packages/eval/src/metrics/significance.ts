import { checkNumber, HybridError } from '@hybrid/core';
import { mean } from './measure.ts';
import { studentCritical, studentTail } from './student.ts';

/** The customary level, which also makes the intervals 95% ones. */
export const SIGNIFICANCE_LEVEL = 0.05;

/** Scores that are equal on paper can differ by this much, since their terms were added in another order. */
const ROUNDING = 1e-12;

export interface PairedTest {
  /** The mean gain over the baseline. */
  difference: number;
  /** Where the true mean gain lies, with 95% confidence. */
  interval: [low: number, high: number];
  /** The chance of a difference this large, either way, between two methods that are equally good. */
  p: number;
  /** How many queries gained, lost, and did neither. */
  better: number;
  worse: number;
  same: number;
}

/** Each query's gain over the baseline. */
export function gainsOver(scores: readonly number[], baseline: readonly number[]): number[] {
  if (scores.length !== baseline.length || scores.length === 0) {
    const problem = `There are ${scores.length} scores and ${baseline.length} for the baseline.`;
    throw new HybridError('INVALID_OPTION', problem, 'Pass one of each for every query.');
  }
  const range = { min: 0, max: 1 + ROUNDING };
  return scores.map((score, i) => {
    const gain = checkNumber('A score', score, range) - checkNumber('A score', baseline[i], range);
    return Math.abs(gain) < ROUNDING ? 0 : gain;
  });
}

/**
 * A two-sided paired t-test of two methods' scores, from 0 to 1, on the same queries.
 *
 * Three queries that gain the same amount have no variance, and the t-test alone would call that certain. So p is
 * never below the chance that all the changed queries move the same way by luck.
 */
export function pairedTest(scores: readonly number[], baseline: readonly number[]): PairedTest {
  const gains = gainsOver(scores, baseline);
  const difference = mean(gains);
  const better = gains.filter((gain) => gain > 0).length;
  const worse = gains.filter((gain) => gain < 0).length;
  const counts = { better, worse, same: gains.length - better - worse };
  const degrees = gains.length - 1;
  if (degrees === 0) return { difference, interval: [-1, 1], p: 1, ...counts };

  const error = Math.sqrt(mean(gains.map((gain) => (gain - difference) ** 2)) / degrees);
  const margin = error * studentCritical(SIGNIFICANCE_LEVEL, degrees);
  const p = Math.max(studentTail(difference / error || 0, degrees), 2 ** (1 - better - worse));
  const interval: [number, number] = [Math.max(-1, difference - margin), Math.min(1, difference + margin)];
  return { difference, interval, p: Math.min(1, p), ...counts };
}

/** Raises p-values so that several tests together are fooled no more often than one (Holm, 1979). */
export function holm(values: readonly number[]): number[] {
  const ascending = values.toSorted((a, b) => a - b);
  let floor = 0;
  const adjusted = ascending.map((p, i) => {
    floor = Math.max(floor, Math.min(1, p * (values.length - i)));
    return floor;
  });
  return values.map((p) => adjusted[ascending.indexOf(p)]!);
}
