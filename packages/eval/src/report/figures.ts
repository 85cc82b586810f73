import type { PairedTest } from '../metrics/significance.ts';

const signed = (value: number): string => `${value < 0 ? '-' : '+'}${Math.abs(value).toFixed(3)}`;

/** A test's figures as a person reads them, the same in a terminal as on a page. */
export function formatTest({ difference, interval, p }: PairedTest): Record<'difference' | 'interval' | 'p', string> {
  return {
    difference: signed(difference),
    interval: interval.map(signed).join(' to '),
    p: p < 0.001 ? '<0.001' : p.toFixed(3),
  };
}
