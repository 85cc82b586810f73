import { type ChildProcess, fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Answer, Question, Reply, Request, Setup } from './protocol.ts';

/** Enough to keep a helper busy while the server works through a turn, and few enough that none waits long. */
const MOST_WAITING = 12;

/** Questions share the cost of a message. More would leave the helper idle while their answers are sent. */
const QUESTIONS_IN_A_MESSAGE = 6;

/** How long a helper that has fallen behind the writes is left alone. */
const REST_MS = 1000;

/** A process that searches its own copy of the keyword index. Two threads of one process slow each other down. */
export class Helper {
  /** Resolves when the process has ended, for whatever reason. */
  readonly ended: Promise<void>;
  readonly #child: ChildProcess;
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  #unsent: Request = [];
  #state: 'starting' | 'ready' | 'ending' = 'starting';
  #restsUntil = 0;
  #asked = 0;

  constructor(setup: Setup) {
    const script = fileURLToPath(import.meta.resolve('#helper'));
    // The program's flags and preloads are not meant for a helper, and watch mode would send messages of its own.
    const env = { ...process.env, NODE_OPTIONS: undefined, WATCH_REPORT_DEPENDENCIES: undefined };
    // Its output is dropped, since the server's own search meets any fault again.
    this.#child = fork(script, { env, execArgv: [], serialization: 'advanced', stdio: 'ignore' });
    this.#child.on('message', (reply: Reply) => this.#hear(reply)).send(setup, () => {});
    this.ended = new Promise((resolve) => this.#child.on('close', resolve).on('error', resolve)).then(() => {
      this.#state = 'ending';
      this.#hear(Array.from(this.#waiting.keys(), (id) => [id, false]));
    });
  }

  get isFree(): boolean {
    return this.#state === 'ready' && this.#waiting.size < MOST_WAITING && performance.now() >= this.#restsUntil;
  }

  ask(question: Question): Promise<Answer> {
    const unsent = this.#unsent.push([++this.#asked, question]);
    if (unsent === 1) queueMicrotask(() => this.#send());
    if (unsent === QUESTIONS_IN_A_MESSAGE) this.#send();
    return new Promise((resolve) => this.#waiting.set(this.#asked, resolve));
  }

  /** Ends the process at once, since it only reads. */
  stop(): Promise<void> {
    this.#state = 'ending';
    this.#child.kill('SIGKILL');
    return this.ended;
  }

  #send(): void {
    // A message fails only when the process has ended, which answers all that wait.
    if (this.#unsent.length > 0) this.#child.send(this.#unsent, () => {});
    this.#unsent = [];
  }

  #hear(reply: Reply): void {
    if (this.#state === 'starting') this.#state = 'ready';
    for (const [id, answer] of reply) {
      if (answer === null) this.#restsUntil = performance.now() + REST_MS;
      this.#waiting.get(id)?.(answer);
      this.#waiting.delete(id);
    }
  }
}
