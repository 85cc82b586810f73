/**
 * How many insertions, deletions, substitutions and swaps of neighbours turn `a` into `b` (optimal string alignment),
 * or `most + 1` if that is more than `most`. It branches at each difference, which beats a table for so few edits.
 */
export function editDistance(a: string, b: string, most: number, fromA = 0, fromB = 0): number {
  let [i, j] = [fromA, fromB];
  while (i < a.length && a[i] === b[j]) [i, j] = [i + 1, j + 1];
  const gap = Math.abs(a.length - i - (b.length - j));
  if (i === a.length || j === b.length) return Math.min(gap, most + 1);
  if (most === 0 || gap > most) return most + 1;
  const after = (skipA: number, skipB: number): number => editDistance(a, b, most - 1, i + skipA, j + skipB);
  const swapped = a[i] === b[j + 1] && a[i + 1] === b[j];
  return 1 + Math.min(after(1, 1), after(1, 0), after(0, 1), swapped ? after(2, 2) : most);
}
