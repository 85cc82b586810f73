import { clearStatus, showStatus, tell } from './print.ts';

export interface Progress {
  done: number;
  total?: number | undefined;
  /** The share that is done, where that is a better guide to the time left than the count. */
  share?: number;
  unit?: string;
}

/** A terminal's line is redrawn in place. A log gets a new line each time, so it gets few. */
const INTERVAL_MS = { terminal: 100, log: 10_000 };

/** A rate measured over less time than this gives a wild estimate. */
const SETTLING_MS = 2000;

const BAR_WIDTH = 20;

/** Returns a function that reports a task's progress on standard error. A task that ends quickly shows nothing. */
export function progressOf(task: string): (progress: Progress) => void {
  const { isTTY } = process.stderr;
  let shownAt = performance.now();
  // The rate counts from the first report, since loading a model comes before it and is not repeated.
  let first: { time: number; share: number } | undefined;
  return ({ done, total, unit = '', share = done / (total ?? Infinity) }) => {
    const time = performance.now();
    first ??= { time, share };
    if (done === total) return clearStatus();
    if (time - shownAt < (isTTY ? INTERVAL_MS.terminal : INTERVAL_MS.log)) return;
    shownAt = time;
    let line = done.toLocaleString('en') + (total ? '' : unit);
    if (total) {
      line = `${isTTY ? bar(share) : ''}${line} of ${total.toLocaleString('en')}${unit}`;
      const left = ((1 - share) * (time - first.time)) / (share - first.share);
      if (time - first.time > SETTLING_MS && Number.isFinite(left)) line += `, about ${duration(left)} left`;
    }
    (isTTY ? showStatus : tell)(`${task} ${line}`);
  };
}

/**
 * Shows how long a step that reports nothing has run, so that it does not look like a hang. Each call ends the step
 * before, and one with no name starts none.
 */
export function stepClock(): (step?: string) => void {
  const { isTTY } = process.stderr;
  let timer: NodeJS.Timeout | undefined;
  return (step) => {
    clearInterval(timer);
    if (step === undefined) return;
    const start = performance.now();
    const show = (): void => (isTTY ? showStatus : tell)(`${step}, ${duration(performance.now() - start)} so far`);
    timer = setInterval(show, isTTY ? SETTLING_MS : INTERVAL_MS.log).unref();
  };
}

function bar(share: number): string {
  return `${'█'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░')} `;
}

function duration(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  if (seconds < 90) return `${seconds} s`;
  return seconds < 90 * 60 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
