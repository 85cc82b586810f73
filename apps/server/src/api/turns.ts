import { setImmediate } from 'node:timers/promises';

let turn: { arrivals: number; over: Promise<void> } | undefined;

/**
 * Waits for the other searches of this turn of the event loop, and says whether there were any. They then take each
 * step side by side, so the processor's caches serve one kind of work at a time.
 */
export async function arriveWithOthers(): Promise<boolean> {
  turn ??= {
    arrivals: 0,
    over: setImmediate().then(() => {
      turn = undefined;
    }),
  };
  const own = turn;
  own.arrivals++;
  await own.over;
  return own.arrivals > 1;
}
