import { Worker } from 'node:worker_threads';
import { driverPath, OPENING_TIMEOUT_MS, type Value } from '../driver.ts';
import { type Reply, type Step, serve } from './serve.ts';

export const step = (sql: string, ...values: Value[]): Step => [{ sql }, ...values];

/** A connection on a thread of its own, for whatever waits on the disk or a lock. Idle, it lets the process exit. */
export class Thread {
  readonly #worker: Worker;
  readonly #waiting: ((reply: Reply) => void)[] = [];
  #ending: Reply | undefined;

  /** Attaches `uri` as `store`, then runs `setUp`. */
  static async start(uri: string, setUp: Step[] = []): Promise<Thread> {
    const thread = new Thread();
    try {
      await thread.run([step('ATTACH ? AS store', uri), ...setUp]);
      return thread;
    } catch (error) {
      await thread.stop();
      throw error;
    }
  }

  private constructor() {
    const workerData = { driver: driverPath(), timeout: OPENING_TIMEOUT_MS };
    // The program's own flags would load its loaders and monitors again.
    this.#worker = new Worker(`(${serve})()`, { eval: true, execArgv: [], workerData })
      .on('message', (reply: Reply) => {
        this.#waiting.shift()?.(reply);
        if (this.#waiting.length === 0) this.#worker.unref();
      })
      .on('error', (error: Error) => this.#end(error.message))
      .on('exit', () => this.#end('its thread has ended'));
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
    // Ending the thread closes the file in any case.
    await this.run([step('DETACH store')]).catch(() => {});
    this.#worker.ref();
    await this.#worker.terminate();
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
