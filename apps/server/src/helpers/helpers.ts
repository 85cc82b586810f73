import { Helper } from './helper.ts';
import type { Question, Setup } from './protocol.ts';

/** A helper starts once this many searches have found none free within `ms`. They end after as long without a search. */
const DEMAND = { searches: 500, ms: 30_000 };

/** The helpers of every index and server here. */
let running = 0;

/** Processes that take keyword searches of one index off the server, for as long as those come faster than it answers. */
export class Helpers {
  readonly #setup: Setup;
  readonly #most: number;
  readonly #all = new Set<Helper>();
  #timer: NodeJS.Timeout | undefined;
  #unhelped = 0;
  #wanted = false;
  #closed = false;

  /** `most` bounds the helpers of all indexes together. */
  constructor(setup: Setup, most: number) {
    this.#setup = setup;
    this.#most = most;
  }

  /** The result as JSON. Undefined means that the caller must search for itself, which also gives it any error. */
  async search(question: Question): Promise<string | undefined> {
    if (this.#closed) return undefined;
    this.#wanted = true;
    this.#timer ??= setInterval(() => this.#review(), DEMAND.ms).unref();
    const helper = this.#all.values().find(({ isFree }) => isFree);
    if (!helper && ++this.#unhelped % DEMAND.searches === 0 && running < this.#most) this.#start();
    return (await helper?.ask(question)) || undefined;
  }

  /** Resolves when no helper has the file open. */
  close(): Promise<void> {
    this.#closed = true;
    return this.#stopAll();
  }

  #start(): void {
    const helper = new Helper(this.#setup);
    this.#all.add(helper);
    running++;
    void helper.ended.then(() => {
      this.#all.delete(helper);
      running--;
    });
  }

  #review(): void {
    if (!this.#wanted) void this.#stopAll();
    [this.#wanted, this.#unhelped] = [false, 0];
  }

  async #stopAll(): Promise<void> {
    clearInterval(this.#timer);
    this.#timer = undefined;
    await Promise.all(Array.from(this.#all, (helper) => helper.stop()));
  }
}
