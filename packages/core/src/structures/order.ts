/** The one tie-break in Hybrid: equal scores go by id, so a ranking never depends on the order of insertion. */
export function compareIds(a: string | number, b: string | number): number {
  if (typeof a !== typeof b) return typeof a === 'number' ? -1 : 1;
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Sorts the best score first, and ties by id. */
export function byScore(a: { id: string | number; score: number }, b: { id: string | number; score: number }): number {
  return b.score - a.score || compareIds(a.id, b.id);
}
