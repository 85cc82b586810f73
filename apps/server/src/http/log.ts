import { CALLER_LEFT, type Problem } from './problem.ts';

/** One line of the log. It holds no key, no query, no id and no text of a document. */
export interface LogEntry {
  /** A read that went well is `debug`, a write `info`, a refusal `warn` and a failure `error`. */
  level: 'debug' | 'info' | 'warn' | 'error';
  method: string;
  /** The pattern, such as `/indexes/:name/search`, and never the address itself. */
  route: string;
  index?: string | undefined;
  /** The `name` of the key that was used. */
  keyName?: string | undefined;
  status: number;
  ms: number;
  code?: string | undefined;
  /** Where an unexpected error was thrown. */
  stack?: string[] | undefined;
}

export function levelOf(status: number, changes: boolean): LogEntry['level'] {
  // Searching as you type abandons requests all the time.
  if (status >= 400 && status !== CALLER_LEFT) return status >= 500 ? 'error' : 'warn';
  return changes ? 'info' : 'debug';
}

/** What the log keeps of a failure. */
export interface Failure extends Pick<LogEntry, 'code' | 'stack'> {
  status: number;
}

export function failureOf({ status, code }: Problem, error: unknown): Failure {
  return { status, code, ...(code === 'INTERNAL' && { stack: framesOf(error) }) };
}

/** The kind of error and its frames, without its message. */
function framesOf(error: unknown): string[] {
  if (!(error instanceof Error)) return [];
  const { name, message, stack = '' } = error;
  const frames = stack.slice(stack.indexOf(message) + message.length).split('\n');
  return [name, ...frames.flatMap((line) => /^\s+at (.*)/.exec(line)?.[1] ?? [])];
}
