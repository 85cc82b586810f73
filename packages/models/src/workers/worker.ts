import type { ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import type { AnyRequest, Reply, Setup } from './protocol.ts';
import { workerPath } from './worker-path.ts';

export interface WorkerEvents {
  onReply(reply: Reply): void;
  /** Called once, with a few words on the cause, unless the worker was stopped. */
  onDeath(cause: string): void;
}

/** The parent's flags, preloads, debugger and watch mode are not meant for a worker, and some would break it. */
const PARENT_ONLY = /^(NODE_|WATCH_REPORT_DEPENDENCIES$|VSCODE_INSPECTOR_OPTIONS$)/;

/** How much of a worker's last output is kept to explain its death. */
const LAST_WORDS_CHARACTERS = 400;

/**
 * A child process that runs one model. A thread would be lighter, but ONNX Runtime 1.17 cannot be loaded in a thread
 * after an earlier one has ended, and a crash in native code would take the application with it.
 */
export class Worker {
  readonly #child: ChildProcess;
  readonly #ended: Promise<void>;
  #stopped = false;

  constructor(setup: Setup, events: WorkerEvents) {
    // Turbopack tries to bundle the script of a `fork` that it sees imported, and fails the build.
    const child = process.getBuiltinModule('node:child_process').fork(workerPath(), {
      execArgv: [],
      env: Object.fromEntries(Object.entries(process.env).filter(([name]) => !PARENT_ONLY.test(name))),
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.#child = child;
    let lastWords = '';
    child.stderr?.on('data', (chunk) => {
      lastWords = (lastWords + chunk).slice(-LAST_WORDS_CHARACTERS);
    });
    child.on('message', (reply: Reply) => this.#stopped || events.onReply(reply));
    this.#ended = new Promise<string>((resolve) => {
      child.on('error', (error) => resolve(error.message));
      child.on('close', (code, signal) => resolve(`${signal ?? `exit code ${code}`} ${lastWords}`.trim()));
    }).then((cause) => {
      if (!this.#stopped) events.onDeath(cause);
    });
    this.send(setup);
  }

  send(message: Setup | AnyRequest): void {
    // A message fails only when the worker has died, which `onDeath` reports.
    this.#child.send?.(message, () => {});
  }

  /** Whether this worker keeps the parent process running. */
  hold(held: boolean): void {
    const child = this.#child;
    for (const handle of [child, child.channel, child.stderr as Socket | null]) handle?.[held ? 'ref' : 'unref']();
  }

  /** Ends the process at once, since it holds nothing worth saving. */
  stop(): Promise<void> {
    this.#stopped = true;
    this.hold(true);
    this.#child.kill('SIGKILL');
    return this.#ended;
  }
}
