import { HybridError } from '@hybrid/core';
import { Batch, type Job } from './batch.ts';
import type { Failure, Operation, Reply, Request, Result, Setup } from './protocol.ts';
import { Worker } from './worker.ts';

export interface PoolOptions {
  size: number;
  /** After this long without work, the workers end and give their memory back. */
  idleMs?: number;
}

export interface RunOptions {
  signal?: AbortSignal | undefined;
  /** Goes ahead of all work that is not. */
  urgent?: boolean;
}

interface Slot {
  worker: Worker;
  ready: boolean;
  /** Sent and not yet answered. The first is the one running. */
  jobs: Job[];
}

/** Jobs sent ahead keep a worker busy while the parent is: four passages take about 60 ms. */
const JOBS_PER_WORKER = 4;

/** Another worker starts for this many waiting jobs, which take about as long as the start does. */
const BACKLOG_PER_WORKER = 6;

/** One death may be chance. A job, or a start, that brings a second is taken to be the cause. */
const MOST_DEATHS = 2;

/** Shares requests among workers that start when there is work for them, and replaces those that die. */
export class Pool {
  readonly #setup: Setup;
  readonly #options: PoolOptions;
  readonly #slots = new Set<Slot>();
  readonly #unsettled = new Set<Batch>();
  /** Batches with waiting jobs, urgent and not. Each goes to the back after a job, so a small call is not held up. */
  readonly #queues = [new Set<Batch>(), new Set<Batch>()] as const;
  #failedStarts = 0;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(setup: Setup, options: PoolOptions) {
    this.#setup = setup;
    this.#options = options;
  }

  async run<K extends Operation>(requests: Request<K>[], { signal, urgent }: RunOptions = {}): Promise<Result<K>[]> {
    signal?.throwIfAborted();
    if (requests.length === 0) return [];
    const batch = new Batch(requests);
    const abort = (): void => batch.fail(signal!.reason);
    signal?.addEventListener('abort', abort);
    clearTimeout(this.#idleTimer);
    if (this.#unsettled.size === 0) this.#hold(true);
    this.#unsettled.add(batch);
    this.#queues[urgent ? 0 : 1].add(batch);
    try {
      this.#dispatch();
      return (await batch.results) as Result<K>[];
    } finally {
      signal?.removeEventListener('abort', abort);
      for (const batches of [this.#unsettled, ...this.#queues]) batches.delete(batch);
      if (this.#unsettled.size === 0) this.#rest();
    }
  }

  /** Ends the workers, and fails the calls in flight with `reason`. */
  async close(reason?: unknown): Promise<void> {
    clearTimeout(this.#idleTimer);
    for (const batch of this.#unsettled) batch.fail(reason);
    const slots = [...this.#slots];
    this.#slots.clear();
    await Promise.all(slots.map(({ worker }) => worker.stop()));
  }

  #hold(held: boolean): void {
    for (const { worker } of this.#slots) worker.hold(held);
  }

  #rest(): void {
    this.#hold(false);
    this.#failedStarts = 0;
    if (this.#options.idleMs) this.#idleTimer = setTimeout(() => this.close(), this.#options.idleMs).unref();
  }

  #dispatch(): void {
    for (let slot = this.#freestSlot(); slot; slot = this.#freestSlot()) {
      const job = this.#nextJob();
      if (!job) return;
      slot.jobs.push(job);
      slot.worker.send(job.batch.requests[job.index]!);
    }
    while (this.#needsWorker()) this.#start();
  }

  #freestSlot(): Slot | undefined {
    let freest: Slot | undefined;
    for (const slot of this.#slots) {
      if (slot.ready && slot.jobs.length < (freest?.jobs.length ?? JOBS_PER_WORKER)) freest = slot;
    }
    return freest;
  }

  #nextJob(): Job | undefined {
    for (const queue of this.#queues) {
      for (const batch of queue) {
        queue.delete(batch);
        if (batch.waiting === 0) continue;
        if (batch.waiting > 1) queue.add(batch);
        return batch.take();
      }
    }
    return undefined;
  }

  #needsWorker(): boolean {
    if (this.#slots.size >= this.#options.size || this.#failedStarts >= MOST_DEATHS) return false;
    let spare = this.#slots.size * BACKLOG_PER_WORKER;
    for (const batch of this.#unsettled) {
      spare -= batch.waiting;
      if (spare < 0) return true;
    }
    return false;
  }

  #start(): void {
    const worker = new Worker(this.#setup, {
      onReply: (reply) => this.#onReply(slot, reply),
      onDeath: (cause) => this.#onDeath(slot, cause),
    });
    const slot: Slot = { worker, ready: false, jobs: [] };
    this.#slots.add(slot);
  }

  #onReply(slot: Slot, reply: Reply): void {
    const job = slot.jobs.shift();
    if (!('failure' in reply)) {
      slot.ready = true;
      this.#failedStarts = 0;
      job?.batch.answer(job, reply.value);
    } else if (job) job.batch.fail(toError(reply.failure));
    // A model that one worker cannot load, none can.
    else return void this.close(toError(reply.failure));
    this.#dispatch();
  }

  #onDeath(slot: Slot, cause: string): void {
    this.#slots.delete(slot);
    const error = toError({
      code: 'MODEL_FAILED',
      problem: `The process that runs ${this.#setup.spec.name} keeps ending (${cause}).`,
      remedy: 'Check that there is enough memory, or pass fewer workers.',
    });
    if (!slot.ready && ++this.#failedStarts >= MOST_DEATHS && this.#slots.size === 0) return void this.close(error);
    const [running] = slot.jobs;
    if (running && ++running.deaths >= MOST_DEATHS) running.batch.fail(error);
    for (const job of slot.jobs) {
      job.batch.giveBack(job);
      this.#queues[1].add(job.batch);
    }
    this.#dispatch();
  }
}

function toError({ code, problem, remedy }: Failure): HybridError {
  return new HybridError(code, problem, remedy);
}
