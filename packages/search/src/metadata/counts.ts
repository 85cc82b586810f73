import { type FacetCount, TopK } from '@hybrid/core';
import type { Column } from './column.ts';
import { compareValues } from './sorting.ts';

/** The commonest values among `docs`. Equally common ones come in the order that sorting gives them. */
export function countValues(column: Column, docs: Int32Array, limit: number): FacetCount[] {
  const { values } = column;
  const counts = new Int32Array(values.length);
  for (const doc of docs) {
    for (let nth = column.count(doc) - 1; nth >= 0; nth--) counts[column.ordinal(doc, nth)]!++;
  }
  const top = new TopK(Math.min(limit, values.length), {
    compare: (a, b) => compareValues(column.orderedForm(a), column.orderedForm(b)),
  });
  counts.forEach((count, ordinal) => {
    if (count > 0 && values[ordinal] !== undefined && values[ordinal] !== null) top.offer(ordinal, count);
  });
  return Array.from(top.drain().docs, (ordinal) => {
    const value = values[ordinal]!;
    return { value: value instanceof Date ? new Date(value) : value, count: counts[ordinal]! };
  });
}

/** How many of `docs` are left when each first value keeps at most `limit`. One without a value is its own group. */
export function countGrouped(column: Column, docs: Int32Array, limit: number): number {
  const sizes = new Int32Array(column.values.length);
  let count = 0;
  for (const doc of docs) {
    const ordinal = column.count(doc) > 0 ? column.ordinal(doc, 0) : -1;
    const alone = ordinal < 0 || (column.values[ordinal] ?? null) === null;
    if (alone || sizes[ordinal]!++ < limit) count++;
  }
  return count;
}
