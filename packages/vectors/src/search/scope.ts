import { Bitset } from '@hybrid/core';
import { DEAD, type RowMap } from '../rows/row-map.ts';
import { LISTED_SHARE } from '../tuning.ts';

/** The documents that a search may return. A function is asked only about those that could be hits. */
export type DocFilter = Bitset | ((doc: number) => boolean);

/** The rows that a search may return. */
export interface Scope {
  /** Present when they are few. */
  listed?: Int32Array;
  /** About what share of all rows they are. */
  share: number;
  admits(row: number): boolean;
}

export function listedScope(map: RowMap, docs: ArrayLike<number>): Scope {
  const listed = map.rowsOf(docs);
  return { listed, share: listed.length / map.length, admits: () => true };
}

export function scopeOf(map: RowMap, filter: DocFilter | undefined): Scope {
  const { owners } = map;
  // Rows are asked about in no order, so each look at an owner is a cache miss.
  const live = map.liveRows === map.length ? (): boolean => true : (row: number): boolean => owners[row] !== DEAD;
  if (!filter) return { share: 1, admits: live };
  if (!(filter instanceof Bitset)) return { share: 1, admits: (row) => live(row) && filter(owners[row]!) };
  const share = Math.min(1, filter.count() / map.documents);
  if (share < LISTED_SHARE) return listedScope(map, filter.toArray());
  return { share, admits: (row) => live(row) && filter.has(owners[row]!) };
}

/** Those of `rows` that are in scope. */
export function admitted(scope: Scope, rows: ArrayLike<number>): Int32Array {
  const kept = new Int32Array(rows.length);
  let count = 0;
  for (let i = 0; i < rows.length; i++) if (scope.admits(rows[i]!)) kept[count++] = rows[i]!;
  return kept.subarray(0, count);
}
