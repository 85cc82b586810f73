import { availableParallelism, totalmem } from 'node:os';
import { HybridError } from '@hybrid/core';
import { locate } from '../model/locate.ts';
import type { ModelSpec, Task } from '../model/spec.ts';
import type { Settings } from '../options.ts';
import { Pool } from './pool.ts';

export interface OpenModel {
  spec: ModelSpec;
  /** One worker for quick jobs, so that a query never waits for a document. */
  express: Pool;
  /** A worker a core for everything else. */
  bulk: Pool;
}

interface Opening {
  model: Promise<OpenModel>;
  controller: AbortController;
  /** The calls that wait for the model. Undefined once it is open. */
  waiting: number | undefined;
}

/** Long enough to span the gaps in an import. Starting again takes a fraction of a second. */
const BULK_IDLE_MS = 30_000;

/** What a worker takes beside its weights: Node, the runtime and a tokenizer. */
const WORKER_BASE_BYTES = 150e6;

/** Opens a model on first use, and again after `close` or a failure to open it. */
export class ModelHost {
  readonly #task: Task;
  readonly #settings: Settings;
  #opening: Opening | undefined;

  constructor(task: Task, settings: Settings) {
    this.#task = task;
    this.#settings = settings;
  }

  /** Runs `work` on the open model. A download is given up when every call that waits for it has been. */
  async use<T>(signal: AbortSignal | undefined, work: (model: OpenModel) => T | Promise<T>): Promise<T> {
    signal?.throwIfAborted();
    this.#opening ??= this.#open();
    const opening = this.#opening;
    const model = await (opening.waiting === undefined ? opening.model : this.#waitFor(opening, signal));
    opening.controller.signal.throwIfAborted();
    return work(model);
  }

  async close(): Promise<void> {
    const opening = this.#opening;
    this.#opening = undefined;
    const problem = `${this.#settings.model} was closed during the call.`;
    const reason = new HybridError('CLOSED', problem, 'Wait for calls to finish before closing it.');
    opening?.controller.abort(reason);
    const model = await opening?.model.catch(() => undefined);
    await Promise.all([model?.express.close(reason), model?.bulk.close(reason)]);
  }

  #open(): Opening {
    const { runtime, sessionOptions, workers } = this.#settings;
    const controller = new AbortController();
    const model = locate(this.#task, this.#settings, controller.signal).then((spec) => {
      opening.waiting = undefined;
      const setup = { spec, runtime, sessionOptions };
      const bulk = new Pool(setup, { size: workers ?? defaultWorkers(spec), idleMs: BULK_IDLE_MS });
      return { spec, express: new Pool(setup, { size: 1 }), bulk };
    });
    model.catch(() => {
      if (this.#opening === opening) this.#opening = undefined;
    });
    const opening: Opening = { model, controller, waiting: 0 };
    return opening;
  }

  #waitFor(opening: Opening, signal: AbortSignal | undefined): Promise<OpenModel> {
    opening.waiting!++;
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        reject(signal!.reason);
        if (opening.waiting && --opening.waiting === 0 && this.#opening === opening) void this.close();
      };
      signal?.addEventListener('abort', leave);
      opening.model.then(resolve, reject).finally(() => signal?.removeEventListener('abort', leave));
    });
  }
}

/** One a core, but no more than fit in half of the memory. */
function defaultWorkers({ weights }: ModelSpec): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const fitting = Math.floor(memory / 2 / (WORKER_BASE_BYTES + weights.bytes));
  return Math.max(1, Math.min(availableParallelism(), fitting));
}
