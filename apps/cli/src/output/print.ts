import { harmlessJson } from './text.ts';

const CLEAR_LINE = '\r\x1b[K';

let statusShown = false;

/** Writes results to standard output. */
export function print(lines: readonly string[]): void {
  clearStatus();
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
}

export function printJson(value: unknown): void {
  print([harmlessJson(value, 2)]);
}

/** Writes a note, a warning or an error to standard error, so that it never mixes with results in a pipe. */
export function tell(line: string): void {
  clearStatus();
  process.stderr.write(`${line}\n`);
}

/** Shows a line at a terminal until anything else is written. */
export function showStatus(line: string): void {
  process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || Infinity) - 1));
  statusShown = true;
}

export function clearStatus(): void {
  if (statusShown) process.stderr.write(CLEAR_LINE);
  statusShown = false;
}
