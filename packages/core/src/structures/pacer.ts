/** Short enough that a slice, with one step of overrun and a garbage collection, stays under 50 ms. */
const SLICE_MS = 10;

const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => void };

/** Cuts a long loop into slices, between which the event loop runs: `if (pacer.due) await pacer.rest()`. */
export class Pacer {
  #sliceEnd = performance.now() + SLICE_MS;
  readonly #signal: AbortSignal | undefined;

  /** `rest` throws once `signal` is aborted. */
  constructor(signal?: AbortSignal) {
    this.#signal = signal;
  }

  get due(): boolean {
    return performance.now() >= this.#sliceEnd;
  }

  async rest(): Promise<void> {
    await new Promise<void>((resolve) => (setImmediate ?? setTimeout)(resolve));
    this.#signal?.throwIfAborted();
    this.#sliceEnd = performance.now() + SLICE_MS;
  }
}
