import { grown } from '@hybrid/core';

/** The k-th best of some scores, in a heap that holds no documents and so breaks no ties. */
export class Threshold {
  /** 0 until there have been k scores. It never falls within a search. */
  value = 0;
  #heap = new Float64Array(16);
  #limit = 0;

  start(limit: number): void {
    this.#heap = grown(this.#heap, limit * 2 + 1);
    // The places below the last make every child safe to read.
    this.#heap.fill(Infinity, limit, limit * 2 + 1);
    this.#limit = limit;
    this.value = 0;
    this.restart();
  }

  /** Forgets the scores but not `value`, so that the same documents can be offered again with higher ones. */
  restart(): void {
    this.#heap.fill(this.value, 0, this.#limit);
  }

  /** `score` must be above `value`, and of a document that has not been offered since the last start. Returns `value`. */
  raise(score: number): number {
    const heap = this.#heap;
    let slot = 0;
    for (;;) {
      let child = slot * 2 + 1;
      child += +(heap[child + 1]! < heap[child]!);
      if (heap[child]! >= score) break;
      heap[slot] = heap[child]!;
      slot = child;
    }
    heap[slot] = score;
    this.value = heap[0]!;
    return this.value;
  }
}
