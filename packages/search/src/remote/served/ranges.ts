import type { Bound } from '@hybrid/core';

// A number is indexed under every prefix of 16 hex digits that sort as it does. A range is then a short list of
// prefixes, so it needs no typed field in the engine, and is exact for doubles and for fields with several values.

const DIGITS = 16;
const SIGN = 1n << 63n;
const LARGEST = (1n << 64n) - 1n;

const view = new DataView(new ArrayBuffer(8));

function ordinalOf(value: number): bigint {
  // Adding 0 turns -0 into 0.
  view.setFloat64(0, value + 0);
  const bits = view.getBigUint64(0);
  return bits & SIGN ? LARGEST - bits : bits | SIGN;
}

const hex = (ordinal: bigint, digits: number): string => ordinal.toString(16).padStart(digits, '0');

export function prefixesOf(value: number): string[] {
  const whole = hex(ordinalOf(value), DIGITS);
  return Array.from({ length: DIGITS }, (_, i) => whole.slice(0, i + 1));
}

/** A number is in the range if it has any of these. There are at most 15 of each length at each end. */
export function prefixesBetween(lower: Bound | undefined, upper: Bound | undefined): string[] {
  let low = lower ? ordinalOf(lower.key as number) + (lower.inclusive ? 0n : 1n) : 0n;
  let end = upper ? ordinalOf(upper.key as number) + (upper.inclusive ? 1n : 0n) : LARGEST + 1n;
  const prefixes: string[] = [];
  for (let digits = DIGITS; low < end; digits--) {
    while (low < end && (low % 16n !== 0n || digits === 1)) prefixes.push(hex(low++, digits));
    while (low < end && end % 16n !== 0n) prefixes.push(hex(--end, digits));
    [low, end] = [low / 16n, end / 16n];
  }
  return prefixes;
}
