/**
 * The chance that Student's t lies between `-t` and `t`, given as the angle `atan(t / √degrees)`. For whole degrees
 * of freedom it is a finite series (Abramowitz and Stegun, 26.7.3 and 26.7.4).
 */
function centralMass(angle: number, degrees: number): number {
  const cosine = Math.cos(angle);
  const odd = degrees % 2;
  let sum = 0;
  for (let power = odd, term = cosine ** odd; power <= degrees - 2; power += 2) {
    sum += term;
    term *= (cosine * cosine * (power + 1)) / (power + 2);
  }
  return odd ? (2 / Math.PI) * (angle + Math.sin(angle) * sum) : Math.sin(angle) * sum;
}

/** The two-sided p-value of a t statistic. */
export function studentTail(t: number, degrees: number): number {
  return Math.max(0, 1 - centralMass(Math.atan(Math.abs(t) / Math.sqrt(degrees)), degrees));
}

/** The t whose two-sided p-value is `tail`, by bisection of the angle. */
export function studentCritical(tail: number, degrees: number): number {
  let [low, high] = [0, Math.PI / 2];
  while (high - low > 1e-13) {
    const middle = (low + high) / 2;
    if (1 - centralMass(middle, degrees) > tail) low = middle;
    else high = middle;
  }
  return Math.tan(low) * Math.sqrt(degrees);
}
