import { grown } from '@hybrid/core';
import { BLOCK_BITS, gallop, type PostingList } from '../segments/segment.ts';
import type { TermClause } from './clauses.ts';
import type { Formula } from './formula.ts';
import { Threshold } from './threshold.ts';

/** Looking one candidate up in a list costs as much as reading this many postings. */
const SEEK_COST = 24;

/** Whether a set's words hold `doc`. No set holds everything. */
export function holds(words: Int32Array | undefined, doc: number): boolean {
  return words === undefined || (doc >> 5 < words.length && (words[doc >> 5]! & (1 << doc)) !== 0);
}

/**
 * The documents in play in one search, with their scores so far. Nothing here allocates. An array of scores by
 * document would be simpler, but it outgrows the processor's cache.
 */
class Candidates {
  count = 0;
  /** A few ascending runs, one after another. */
  docs: Int32Array = new Int32Array(0);
  /** Beside `docs`. */
  scores: Float64Array = new Float64Array(0);
  readonly threshold: Threshold = new Threshold();
  /** A bit for each candidate. */
  #members = new Int32Array(0);
  /** By document, and good only for a candidate: its place in `docs`. */
  #places = new Int32Array(0);

  /** Empties the set, and makes room for documents below `capacity`. */
  start(capacity: number): void {
    const [{ docs }, members] = [this, this.#members];
    for (let i = 0; i < this.count; i++) members[docs[i]! >> 5] = 0;
    this.count = 0;
    if (capacity <= docs.length) return;
    this.docs = grown(docs, capacity);
    this.scores = new Float64Array(this.docs.length);
    this.#places = new Int32Array(this.docs.length);
    this.#members = new Int32Array((this.docs.length >> 5) + 1);
  }

  /** Makes a document a candidate, with a score of 0 if it was not one. Returns its place. */
  enter(doc: number): number {
    if ((this.#members[doc >> 5]! & (1 << doc)) !== 0) return this.#places[doc]!;
    this.#members[doc >> 5]! |= 1 << doc;
    this.#places[doc] = this.count;
    this.docs[this.count] = doc;
    this.scores[this.count] = 0;
    return this.count++;
  }

  /** The candidates in ascending order, with their scores, as copies. */
  sorted(): { docs: Int32Array; scores: Float64Array } {
    const [docs, members] = [this.docs.slice(0, this.count), this.#members];
    if (docs.length < members.length / 8) {
      docs.sort();
    } else {
      for (let word = 0, next = 0; next < docs.length; word++) {
        for (let bits = members[word]!; bits !== 0; bits &= bits - 1)
          docs[next++] = word * 32 + 31 - Math.clz32(bits & -bits);
      }
    }
    const scores = new Float64Array(docs.length);
    for (let i = 0; i < docs.length; i++) scores[i] = this.scores[this.#places[docs[i]!]!]!;
    return { docs, scores };
  }

  /** Raises the threshold to the k-th best score so far. */
  review(): void {
    const { scores, count, threshold } = this;
    threshold.restart();
    for (let i = 0, least = threshold.value; i < count; i++)
      if (scores[i]! > least) least = threshold.raise(scores[i]!);
  }

  /** The score of the candidate in some place from the best, or 0 if there are no more than that. */
  scoreAt(place: number): number {
    if (place >= this.count) return 0;
    this.threshold.start(place);
    this.review();
    return this.threshold.value;
  }

  dropBelow(least: number): void {
    const [{ docs, scores, count }, members, places] = [this, this.#members, this.#places];
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const doc = docs[i]!;
      if (scores[i]! < least) {
        members[doc >> 5]! &= ~(1 << doc);
        continue;
      }
      places[doc] = kept;
      docs[kept] = doc;
      scores[kept++] = scores[i]!;
    }
    this.count = kept;
  }

  /** Adds a term's score to the candidates that hold it. */
  addTerm({ lists, idf, boost }: TermClause, formula: Formula): void {
    if (this.count === 0) return;
    for (const list of lists) {
      if (list.end - list.start > SEEK_COST * this.count) this.#seek(list, idf * boost, formula);
      else this.#sweep(list, idf * boost, formula);
    }
  }

  /** Looks each candidate up in the list. */
  #seek({ segment, start, end }: PostingList, weight: number, formula: Formula): void {
    const { docs, scores, count } = this;
    const { postings, shift, first } = segment;
    const { frequencies } = formula.weighting;
    const span = segment.end - first;
    const density = (end - start) / span;
    let at = start;
    for (let i = 0, previous = 0; i < count; i++) {
      const local = docs[i]! - first;
      if (local < 0 || local >= span) continue;
      if (local < previous) {
        at = start;
        previous = 0;
      }
      const target = local << shift;
      at = gallop(postings, target, at, end, ((local - previous) * density) | 0);
      previous = local;
      if (at === end || postings[at]! >> shift !== local) continue;
      const frequency = frequencies[postings[at]! - target]!;
      if (frequency > 0) scores[i]! += weight * formula.saturate(frequency, local + first);
    }
  }

  /** Looks each posting up in the candidates. */
  #sweep({ segment, start, end }: PostingList, weight: number, formula: Formula): void {
    const [{ scores }, members, places] = [this, this.#members, this.#places];
    const { postings, shift, first } = segment;
    const { frequencies } = formula.weighting;
    for (let at = start; at < end; at++) {
      const doc = first + (postings[at]! >> shift);
      if ((members[doc >> 5]! & (1 << doc)) === 0) continue;
      const frequency = frequencies[postings[at]! & ((1 << shift) - 1)]!;
      if (frequency > 0) scores[places[doc]!]! += weight * formula.saturate(frequency, doc);
    }
  }

  /**
   * Makes candidates of a list's other documents, if they are `allowed` and could reach the threshold with `rest` more
   * from later terms. A block that has none that could is skipped.
   */
  admit(
    { segment, start, end }: PostingList,
    weight: number,
    formula: Formula,
    rest: number,
    allowed?: Int32Array,
  ): void {
    const [{ docs, scores, threshold }, members, places] = [this, this.#members, this.#places];
    const { postings, blockCosts, shift, first } = segment;
    const { floor, gain, fixed, perWord } = formula;
    const { frequencies, lengths } = formula.weighting;
    const mask = (1 << shift) - 1;
    const costScale = formula.costScale(segment);
    let { count } = this;
    let least = threshold.value;
    for (let at = start; at < end;) {
      const blockEnd = Math.min(end, ((at >> BLOCK_BITS) + 1) << BLOCK_BITS);
      if (weight * formula.bound(blockCosts[at >> BLOCK_BITS]! * costScale) + rest < least) at = blockEnd;
      for (; at < blockEnd; at++) {
        const doc = first + (postings[at]! >> shift);
        if (!holds(allowed, doc)) continue;
        const frequency = frequencies[postings[at]! & mask]!;
        // This is `formula.saturate`, with its fields held in registers.
        const score = weight * (floor + (gain * frequency) / (frequency + fixed + perWord * lengths[doc]!));
        if (score + rest < least || frequency === 0 || (members[doc >> 5]! & (1 << doc)) !== 0) continue;
        members[doc >> 5]! |= 1 << doc;
        places[doc] = count;
        docs[count] = doc;
        scores[count++] = score;
        if (score > least) least = threshold.raise(score);
      }
    }
    this.count = count;
  }
}

/** Searches are synchronous, so one set serves every index. */
export const candidates: Candidates = /* @__PURE__ */ new Candidates();
