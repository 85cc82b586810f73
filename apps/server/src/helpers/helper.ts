import { Worker } from 'node:worker_threads';
import type { Answer, Question, Reply, Request, Setup } from './protocol.ts';

/** Enough to keep a thread busy while the main one works through a turn, and few enough that none waits long. */
const MOST_WAITING = 10;

/** How long a thread that has fallen behind the writes is left alone. */
const REST_MS = 1000;

/** One thread that searches its own copy of the keyword index. */
export class Helper {
  /** Resolves when the thread has ended, for whatever reason. */
  readonly ended: Promise<void>;
  readonly #worker: Worker;
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  #freeFrom = Infinity;
  #asked = 0;

  constructor(setup: Setup) {
    // The program's own flags would load its loaders and monitors again.
    this.#worker = new Worker(new URL(import.meta.resolve('#helper-thread')), { workerData: setup, execArgv: [] })
      .on('message', (reply: Reply | 'ready') => this.#hear(reply))
      // The main thread meets the same fault when it searches, and reports it.
      .on('error', () => {});
    this.ended = new Promise((resolve) => this.#worker.once('exit', resolve)).then(() => {
      this.#freeFrom = Number.NaN;
      for (const id of this.#waiting.keys()) this.#hear([id, 'failed']);
    });
  }

  get isFree(): boolean {
    return this.#waiting.size < MOST_WAITING && performance.now() >= this.#freeFrom;
  }

  ask(question: Question): Promise<Answer> {
    this.#worker.postMessage([++this.#asked, question] satisfies Request);
    return new Promise((resolve) => this.#waiting.set(this.#asked, resolve));
  }

  stop(): Promise<void> {
    this.#freeFrom = Number.NaN;
    this.#worker.postMessage(null satisfies Request);
    return this.ended;
  }

  /** `#freeFrom` is infinite until the thread is ready, and not a number once it is ending. */
  #hear(reply: Reply | 'ready'): void {
    if (reply === 'ready') {
      this.#freeFrom = Math.min(this.#freeFrom, 0);
      return;
    }
    const [id, answer] = reply;
    if (answer === 'behind') this.#freeFrom = Math.max(this.#freeFrom, performance.now() + REST_MS);
    this.#waiting.get(id)!(answer);
    this.#waiting.delete(id);
  }
}
