import { type IdTable, type Ordered, TopK } from '@hybrid/core';
import type { Column } from './column.ts';

const KIND_ORDER = { number: 0, time: 1, string: 2 };

/** As people sort: `apple` before `Banana`, and `item 2` before `item 10`. Made on first use, as that takes milliseconds. */
let collator: Intl.Collator | undefined;

/** Numbers come before dates, and dates before strings. What has no order comes last. */
export function compareValues(a: Ordered | undefined, b: Ordered | undefined): number {
  if (!a || !b) return Number(!a) - Number(!b);
  if (a.kind !== b.kind) return KIND_ORDER[a.kind] - KIND_ORDER[b.kind];
  if (a.kind !== 'string') return (a.key as number) - (b.key as number);
  collator ??= new Intl.Collator('en', { numeric: true });
  return a === b ? 0 : collator.compare(a.key as string, b.key as string);
}

interface SortColumn {
  column: Column;
  order: 'asc' | 'desc';
}

/** The first `limit` of `docs`. Documents without a value go last in either direction, and ties go by id. */
export function sortDocs(ids: IdTable, docs: Int32Array, columns: readonly SortColumn[], limit: number): Int32Array {
  const keys = columns.map(({ column, order }) => ({ column, sign: order === 'asc' ? 1 : -1 }));
  const top = new TopK(Math.min(limit, docs.length), {
    compare(a, b) {
      for (const { column, sign } of keys) {
        const [first, second] = [leadingValue(column, a, sign), leadingValue(column, b, sign)];
        const difference = (first && second ? sign : 1) * compareValues(first, second);
        if (difference !== 0) return difference;
      }
      return ids.compare(a, b);
    },
  });
  for (const doc of docs) top.offer(doc, 0);
  return top.drain().docs;
}

/** Of several values, a document sorts by the one that would come first. */
function leadingValue(column: Column, doc: number, sign: number): Ordered | undefined {
  let leading: Ordered | undefined;
  for (let nth = column.count(doc) - 1; nth >= 0; nth--) {
    const value = column.orderedForm(column.ordinal(doc, nth));
    if (value && (!leading || sign * compareValues(value, leading) < 0)) leading = value;
  }
  return leading;
}
