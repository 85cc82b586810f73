import type { Call } from './session.ts';

/** A pass may overrun the budget by this factor, so that most contenders answer every query. */
const LONGEST_PASS = 2;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1]!;
}

/** Each contender's readings, taken in turns for some rounds, so that a machine whose speed drifts slows all alike. */
export async function inTurns<C, T>(
  contenders: readonly C[],
  rounds: number,
  measure: (contender: C) => Promise<T>,
): Promise<Map<C, T[]>> {
  const readings = new Map(contenders.map((contender): [C, T[]] => [contender, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [contender, taken] of readings) taken.push(await measure(contender));
  }
  return readings;
}

/**
 * Repeats a pass over the queries until the budget is spent. The first half of the passes are the warm-up, and the
 * figure is the median of the rest. A contender too slow for one pass is timed on the queries that it reached.
 */
export async function timeQueries(call: Call, budgetSeconds: number): Promise<{ ms: number; count: number }> {
  const passes: number[] = [];
  let count = 0;
  // One query first, for whatever an engine builds on first use.
  await call('pass', 0);
  const deadline = performance.now() + budgetSeconds * 1000;
  do {
    const pass = await call('pass', budgetSeconds * LONGEST_PASS);
    count = pass.count;
    passes.push((pass.seconds * 1000) / count);
  } while (performance.now() < deadline);
  return { ms: median(passes.slice(passes.length >> 1)), count };
}

/** The ids that the last pass found. */
export async function lastHits(call: Call): Promise<string[][]> {
  return (await call('hits')).map((ids) => ids.map(String));
}

/** The answer to every query, however long that takes. */
export async function allHits(call: Call): Promise<string[][]> {
  await call('pass', Number.MAX_SAFE_INTEGER);
  return lastHits(call);
}
