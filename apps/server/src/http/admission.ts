import { SERVER_LIMITS } from '../limits.ts';
import { Refusal } from './problem.ts';

/** Bounds the requests of one kind that are in progress, by number and by the size of their bodies. */
export class Admission {
  readonly #kind: 'reads' | 'writes';
  #count = 0;
  #bytes = 0;

  constructor(kind: 'reads' | 'writes') {
    this.#kind = kind;
  }

  get count(): number {
    return this.#count;
  }

  /** Returns the way to leave, which must be called once. */
  enter(bytes: number): () => void {
    if (this.#count >= SERVER_LIMITS[this.#kind] || this.#bytes + bytes > SERVER_LIMITS.queuedBytes) {
      throw new Refusal(429, 'OVERLOADED', `Too many ${this.#kind} are in progress.`, 'Try again in a moment.');
    }
    this.#count++;
    this.#bytes += bytes;
    return () => {
      this.#count--;
      this.#bytes -= bytes;
    };
  }
}
