import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Commands, Setup } from '../host/protocol.ts';
import type { Contender } from './contenders.ts';

export type Call = <C extends keyof Commands>(
  command: C,
  ...values: Parameters<Commands[C]>
) => Promise<ReturnType<Commands[C]>>;

/** How much of a failed process's standard error is shown. */
const ERROR_CHARACTERS = 2000;

/** Starts the contender in a new process, opens its engine and gives `work` the way to call it. Then ends it. */
export async function withSession<T>(
  contender: Contender,
  setup: Setup,
  work: (call: Call, started: number) => Promise<T>,
): Promise<T> {
  const [program, ...args] = await contender.command();
  const started = performance.now();
  const child = spawn(program, args);
  let errors = '';
  child.stderr.on('data', (chunk) => {
    errors = (errors + chunk).slice(-ERROR_CHARACTERS);
  });
  for (const emitter of [child, child.stdin]) {
    emitter.on('error', (error) => {
      errors += error.message;
    });
  }
  const closed = new Promise((resolve) => child.on('close', resolve));
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();

  const call: Call = async (command, ...values) => {
    child.stdin.write(`${JSON.stringify([command, ...values])}\n`);
    const answer = await answers.next();
    if (!answer.done) return JSON.parse(answer.value);
    await closed;
    throw new Error(`${contender.name} ended during "${command}" (${child.signalCode ?? child.exitCode}).\n${errors}`);
  };
  try {
    await call('open', { ...setup, ...contender.setup });
    return await work(call, started);
  } finally {
    child.stdin.end();
    await closed;
  }
}
