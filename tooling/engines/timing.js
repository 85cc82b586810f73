/** Rounded to a tenth. */
export function percentile(values, rank) {
  const sorted = values.toSorted((a, b) => a - b);
  return Math.round(10 * sorted[Math.min(sorted.length - 1, Math.floor((sorted.length * rank) / 100))]) / 10;
}
