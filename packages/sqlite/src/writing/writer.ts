import { type HybridError, Turns } from '@hybrid/core';
import { storeError } from '../errors.ts';
import { encodeState, type State } from '../format/rows.ts';
import { closedError } from '../reading/connection.ts';
import type { Reader } from '../reading/reader.ts';
import type { Step } from '../thread/serve.ts';
import { step, Thread } from '../thread/thread.ts';

/** How long one try for the lock lasts. Short tries catch the gaps between a busy rival's commits, and notice an abort. */
const TRY_MS = 20;

const SET_UP = [
  // This changes nothing unless another tool made the copy.
  'PRAGMA journal_mode = WAL',
  // Each commit is synced before it is acknowledged. On macOS only a full sync reaches the disk.
  'PRAGMA synchronous = FULL',
  'PRAGMA fullfsync = ON',
  // One large transaction must not leave a large log behind. This is twice what gathers between checkpoints.
  `PRAGMA journal_size_limit = ${16 * 2 ** 20}`,
  `PRAGMA busy_timeout = ${TRY_MS}`,
];

const FOLD_LOG = 'PRAGMA wal_checkpoint(TRUNCATE)';

export interface Waiting {
  /** Milliseconds to wait for another writer. */
  timeout: number;
  signal?: AbortSignal | undefined;
}

/** Sends steps with `send`, and changes `state` to what the store's is to become. */
export type Work<T> = (send: (steps: Step[]) => Promise<void>, state: State) => Promise<T>;

/** Runs transactions one at a time, on a thread that the first one starts. */
export class Writer {
  readonly #reader: Reader;
  readonly #turns = new Turns();
  #thread: Thread | undefined;
  #closed = false;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  transaction<T>(waiting: Waiting, work: Work<T>): Promise<T> {
    if (this.#closed) throw closedError(this.#reader.connection.file.path);
    return this.#turns.take(async () => {
      const thread = await this.#begin(waiting);
      // One batch is written while the next is prepared. None follows a failure, after which SQLite may have rolled
      // back already and would commit each further step alone.
      let written: Promise<unknown> = Promise.resolve();
      let isOpen = true;
      const send = async (steps: Step[]): Promise<void> => {
        if (!isOpen) throw this.#error(new Error('a write came after the end of its transaction'));
        const before = written;
        written = before.then(() => thread.run(steps).catch((error) => Promise.reject(this.#error(error))));
        written.catch(() => {});
        await before;
      };
      try {
        const state = { ...this.#reader.state() };
        const result = await work(send, state);
        waiting.signal?.throwIfAborted();
        const update = 'UPDATE state SET (revision, horizon, cache_revision, checksum, settings) = (?, ?, ?, ?, ?)';
        const last = send([step(update, ...encodeState(state)), step('COMMIT')]);
        isOpen = false;
        await Promise.all([last, written]);
        return result;
      } catch (error) {
        isOpen = false;
        await written.catch(() => {});
        // Folding the log gives back the room that the failed write took.
        for (const sql of ['ROLLBACK', FOLD_LOG]) await thread.run([step(sql)]).catch(() => {});
        throw error;
      }
    });
  }

  /** Waits for the transactions already asked for, and leaves all that they wrote in the one file if it can. */
  close(): Promise<void> {
    this.#closed = true;
    return this.#turns.take(async () => {
      await this.#thread?.run([step(FOLD_LOG)]).catch(() => {});
      await this.#thread?.stop();
    });
  }

  async #begin({ timeout, signal }: Waiting): Promise<Thread> {
    const { file } = this.#reader.connection;
    const deadline = performance.now() + timeout;
    for (;;) {
      signal?.throwIfAborted();
      try {
        file.checkInPlace();
        if (!this.#thread || this.#thread.ended) {
          this.#thread = await Thread.start(
            file.uri('mode=rw'),
            SET_UP.map((sql) => step(sql)),
          );
        }
        await this.#thread.run([step('BEGIN IMMEDIATE')]);
        return this.#thread;
      } catch (error) {
        const failure = this.#error(error);
        if (failure.code !== 'STORE_BUSY' || performance.now() >= deadline) throw failure;
      }
    }
  }

  #error(error: unknown): HybridError {
    return storeError(this.#reader.connection.file.path, error);
  }
}
