import type { AnyRequest } from './protocol.ts';

/** One request of a batch, on its way to a worker. */
export interface Job {
  batch: Batch;
  index: number;
  /** How many workers have died while running it. */
  deaths: number;
}

/** The requests of one call, which succeeds or fails as a whole. */
export class Batch {
  readonly requests: readonly AnyRequest[];
  readonly results: Promise<unknown[]>;
  settled = false;
  readonly #values: unknown[];
  readonly #returned: Job[] = [];
  #next = 0;
  #unanswered: number;
  #resolve!: (values: unknown[]) => void;
  #reject!: (error: unknown) => void;

  /** There must be at least one request. */
  constructor(requests: readonly AnyRequest[]) {
    this.requests = requests;
    this.#values = Array.from(requests, () => undefined);
    this.#unanswered = requests.length;
    this.results = new Promise((resolve, reject) => {
      [this.#resolve, this.#reject] = [resolve, reject];
    });
  }

  /** How many jobs have yet to go to a worker. */
  get waiting(): number {
    return this.settled ? 0 : this.requests.length - this.#next + this.#returned.length;
  }

  take(): Job {
    return this.#returned.pop() ?? { batch: this, index: this.#next++, deaths: 0 };
  }

  giveBack(job: Job): void {
    this.#returned.push(job);
  }

  answer(job: Job, value: unknown): void {
    this.#values[job.index] = value;
    if (--this.#unanswered > 0) return;
    this.settled = true;
    this.#resolve(this.#values);
  }

  fail(error: unknown): void {
    this.settled = true;
    this.#reject(error);
  }
}
