/** Scales the best score to 1 and the worst to 0. If all are equal, all are the best. */
export function normalizeMinMax(scores: readonly number[]): number[] {
  return scaleFrom(lowest(scores), scores);
}

/**
 * Divides by the best score. Dividing by a negative one would turn the order round, so when any score is below 0
 * the worst takes the place of 0, as in min-max.
 */
export function normalizeMax(scores: readonly number[]): number[] {
  return scaleFrom(Math.min(0, lowest(scores)), scores);
}

/** Counts standard deviations (of the population) from the mean. If all scores are equal, all are 0. */
export function normalizeZScore(scores: readonly number[]): number[] {
  // Scaling first changes no z-score. It keeps squares finite, and equal scores exactly equal to their mean.
  const scaled = normalizeMinMax(scores);
  const mean = average(scaled);
  const deviation = Math.sqrt(average(scaled.map((score) => (score - mean) ** 2)));
  return scaled.map((score) => (deviation > 0 ? (score - mean) / deviation : 0));
}

function scaleFrom(floor: number, scores: readonly number[]): number[] {
  const range = scores.reduce((best, score) => Math.max(best, score), -Infinity) - floor;
  return scores.map((score) => (range > 0 ? (score - floor) / range : 1));
}

function lowest(scores: readonly number[]): number {
  return scores.reduce((worst, score) => Math.min(worst, score), Infinity);
}

function average(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
