import { Worker } from 'node:worker_threads';
import { OPENING, type Value } from '../driver.ts';
import { type Reply, type Step, serve } from './serve.ts';

export const step = (sql: string, ...values: Value[]): Step => [{ sql }, ...values];

/** A connection on a thread of its own, for whatever waits on the disk or a lock. Idle, it lets the process exit. */
export class Thread {
  readonly #worker: Worker;
  readonly #waiting: ((reply: Reply) => void)[] = [];
  readonly #exited: Promise<unknown>;
  #ending: Reply | undefined;
  #isStopping = false;

  /** Opens `uri`, then runs `setUp`. */
  static async start(uri: string, setUp: Step[] = []): Promise<Thread> {
    const thread = new Thread(uri);
    try {
      await thread.run(setUp);
      return thread;
    } catch (error) {
      await thread.stop();
      throw error;
    }
  }

  private constructor(uri: string) {
    const workerData = { uri, options: OPENING };
    // The program's own flags would load its loaders and monitors again.
    this.#worker = new Worker(`(${serve})()`, { eval: true, execArgv: [], workerData })
      .on('message', (reply: Reply) => {
        this.#waiting.shift()?.(reply);
        if (this.#waiting.length === 0 && !this.#isStopping) this.#worker.unref();
      })
      .on('error', (error: Error) => this.#end(error.message))
      .on('exit', () => this.#end('its thread has ended'));
    this.#exited = new Promise((resolve) => this.#worker.once('exit', resolve));
  }

  get ended(): boolean {
    return this.#ending !== undefined;
  }

  /** Resolves with the first row of the last step. */
  async run(steps: Step[]): Promise<Value[] | undefined> {
    const { row, failure } = this.#ending ?? (await this.#send(steps));
    if (failure) throw Object.assign(new Error(failure.message), failure);
    return row;
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    this.#worker.postMessage(null);
    this.#worker.ref();
    await this.#exited;
  }

  #send(steps: Step[]): Promise<Reply> {
    this.#worker.postMessage(steps);
    this.#worker.ref();
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #end(message: string): void {
    this.#ending ??= { failure: { message } };
    for (const resolve of this.#waiting.splice(0)) resolve(this.#ending);
  }
}
