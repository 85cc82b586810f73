/**
 * How many insertions, deletions, substitutions and swaps of neighbours turn `a` into `b` (optimal string alignment),
 * or `most + 1` if that is more than `most`. It branches at each difference, which beats a table for so few edits.
 */
export function editDistance(a: string, b: string, most: number, fromA = 0, fromB = 0): number {
  let i = fromA;
  let j = fromB;
  for (; i < a.length && j < b.length && a.charCodeAt(i) === b.charCodeAt(j); j++) i++;
  const gap = Math.abs(a.length - i - (b.length - j));
  if (i === a.length || j === b.length) return Math.min(gap, most + 1);
  if (most === 0 || gap > most) return most + 1;
  const swapped = i + 1 < a.length && j + 1 < b.length && a[i] === b[j + 1] && a[i + 1] === b[j];
  const left = most - 1;
  const fewest = Math.min(
    editDistance(a, b, left, i + 1, j + 1),
    editDistance(a, b, left, i + 1, j),
    editDistance(a, b, left, i, j + 1),
    swapped ? editDistance(a, b, left, i + 2, j + 2) : most,
  );
  return 1 + fewest;
}
