/** Document numbers and their scores, best first. */
export interface RankedDocs {
  docs: Int32Array;
  scores: Float64Array;
}

/** Decides between two documents with equal scores: negative puts `a` first. An `IdTable` is one. */
export interface TieBreak {
  compare(a: number, b: number): number;
}

/** Keeps the best `limit` of the documents offered to it, in a heap whose root is the worst one kept. */
export class TopK {
  /** A lower score cannot enter. An equal one still can, on the tie-break, so prune only what is strictly below. */
  threshold: number;
  readonly #docs: Int32Array;
  readonly #scores: Float64Array;
  readonly #ties: TieBreak;
  #size = 0;

  constructor(limit: number, ties: TieBreak) {
    this.#docs = new Int32Array(limit);
    this.#scores = new Float64Array(limit);
    this.#ties = ties;
    this.threshold = limit === 0 ? Infinity : -Infinity;
  }

  offer(doc: number, score: number): void {
    if (score < this.threshold) return;
    const limit = this.#docs.length;
    if (this.#size < limit) this.#rise(this.#size++, doc, score);
    else if (this.#beats(doc, score, 0)) this.#sink(doc, score);
    if (this.#size === limit) this.threshold = this.#scores[0]!;
  }

  /** Like `offer`, for a document that may have been offered before: it keeps the better of its scores. */
  offerAgain(doc: number, score: number): void {
    if (score < this.threshold) return;
    const slot = this.#docs.indexOf(doc);
    if (slot < 0 || slot >= this.#size) this.offer(doc, score);
    else if (score > this.#scores[slot]!) this.#sink(doc, score, slot);
    if (this.#size === this.#docs.length) this.threshold = this.#scores[0]!;
  }

  /** The documents kept, best first. This uses the heap up, so call it once. */
  drain(): RankedDocs {
    const [docs, scores, count] = [this.#docs, this.#scores, this.#size];
    while (this.#size > 1) {
      const last = --this.#size;
      const doc = docs[last]!;
      const score = scores[last]!;
      this.#put(last, docs[0]!, scores[0]!);
      this.#sink(doc, score);
    }
    return count === docs.length ? { docs, scores } : { docs: docs.slice(0, count), scores: scores.slice(0, count) };
  }

  #beats(doc: number, score: number, slot: number): boolean {
    const other = this.#scores[slot]!;
    return score > other || (score === other && this.#ties.compare(doc, this.#docs[slot]!) < 0);
  }

  #put(slot: number, doc: number, score: number): void {
    this.#docs[slot] = doc;
    this.#scores[slot] = score;
  }

  #rise(from: number, doc: number, score: number): void {
    let slot = from;
    for (let parent = (slot - 1) >> 1; slot > 0 && !this.#beats(doc, score, parent); parent = (slot - 1) >> 1) {
      this.#put(slot, this.#docs[parent]!, this.#scores[parent]!);
      slot = parent;
    }
    this.#put(slot, doc, score);
  }

  /** Replaces the root, or another slot's entry with a better one. */
  #sink(doc: number, score: number, from = 0): void {
    let slot = from;
    for (let child = slot * 2 + 1; child < this.#size; child = slot * 2 + 1) {
      if (child + 1 < this.#size && this.#beats(this.#docs[child]!, this.#scores[child]!, child + 1)) child++;
      if (!this.#beats(doc, score, child)) break;
      this.#put(slot, this.#docs[child]!, this.#scores[child]!);
      slot = child;
    }
    this.#put(slot, doc, score);
  }
}
