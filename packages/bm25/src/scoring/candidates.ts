import { grown } from '@hybrid/core';
import { BLOCK_BITS, bisect, type PostingList } from '../segments/segment.ts';
import type { Formula } from './formula.ts';
import { Threshold } from './threshold.ts';

/** Whether a set's words hold `doc`. No set holds everything. */
export function holds(words: Int32Array | undefined, doc: number): boolean {
  return words === undefined || (doc >> 5 < words.length && (words[doc >> 5]! & (1 << doc)) !== 0);
}

/** The documents in play in one search, with their scores so far. Nothing here allocates. */
class Candidates {
  count = 0;
  /** A few ascending runs, one after another. */
  docs: Int32Array = new Int32Array(0);
  /** By document. It is 0 for all but the candidates. */
  sums: Float64Array = new Float64Array(0);
  readonly threshold: Threshold = new Threshold();

  /** Empties the set, and makes room for documents below `capacity`. */
  start(capacity: number): void {
    const { docs, sums } = this;
    for (let i = 0; i < this.count; i++) sums[docs[i]!] = 0;
    this.count = 0;
    this.docs = grown(docs, capacity);
    this.sums = grown(sums, capacity);
  }

  /** Adds to a document's score, and makes it a candidate if it was not. */
  add(doc: number, score: number): void {
    if (this.sums[doc] === 0) this.docs[this.count++] = doc;
    this.sums[doc]! += score;
  }

  /** As `add`, and keeps the better score in place of the sum. */
  keepBest(doc: number, score: number): void {
    if (this.sums[doc] === 0) this.docs[this.count++] = doc;
    if (score > this.sums[doc]!) this.sums[doc] = score;
  }

  /** Raises the threshold to the k-th best score so far. */
  review(): void {
    const { docs, sums, count, threshold } = this;
    threshold.restart();
    for (let i = 0; i < count; i++) if (sums[docs[i]!]! > threshold.value) threshold.raise(sums[docs[i]!]!);
  }

  dropBelow(least: number): void {
    const { docs, sums, count } = this;
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const doc = docs[i]!;
      if (sums[doc]! >= least) docs[kept++] = doc;
      else sums[doc] = 0;
    }
    this.count = kept;
  }

  /** Looks each candidate up in a list, and adds the term's score where it is found. */
  seek({ segment, start, end }: PostingList, weight: number, formula: Formula): void {
    const { docs, sums, count } = this;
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
      // Leaps of twice the expected distance nearly always pass the target at once.
      let leap = ((local - previous) * density * 2 + 4) | 0;
      for (; at + leap < end && postings[at + leap]! < target; leap *= 2) at += leap;
      at = bisect(postings, target, at, Math.min(at + leap, end));
      previous = local;
      if (at === end || postings[at]! >> shift !== local) continue;
      const frequency = frequencies[postings[at]! - target]!;
      if (frequency > 0) sums[local + first]! += weight * formula.saturate(frequency, local + first);
    }
  }

  /**
   * Reads a list. A new document becomes a candidate if it is `allowed` and, with `rest` more from later terms, could
   * reach the threshold. Candidates get the term's score unless they have been `sought`, and then whole blocks that
   * could bring no one in are skipped.
   */
  scan(
    { segment, start, end }: PostingList,
    weight: number,
    formula: Formula,
    rest: number,
    sought: boolean,
    allowed: Int32Array | undefined,
  ): void {
    const { docs, sums, threshold } = this;
    const { postings, blockCosts, shift, first } = segment;
    const { frequencies } = formula.weighting;
    const mask = (1 << shift) - 1;
    const costScale = formula.costScale(segment);
    let { count } = this;
    for (let at = start; at < end; ) {
      const blockEnd = Math.min(end, ((at >> BLOCK_BITS) + 1) << BLOCK_BITS);
      const open = weight * formula.bound(blockCosts[at >> BLOCK_BITS]! * costScale) + rest >= threshold.value;
      if (sought && !open) at = blockEnd;
      for (; at < blockEnd; at++) {
        const doc = first + (postings[at]! >> shift);
        const sum = sums[doc]!;
        if (sum === 0 ? !open || !holds(allowed, doc) : sought) continue;
        const frequency = frequencies[postings[at]! & mask]!;
        if (frequency === 0) continue;
        const score = weight * formula.saturate(frequency, doc);
        if (sum === 0) {
          if (score + rest < threshold.value) continue;
          if (score > threshold.value) threshold.raise(score);
          docs[count++] = doc;
        }
        sums[doc] = sum + score;
      }
    }
    this.count = count;
  }
}

/** Searches are synchronous, so one set serves every index. */
export const candidates: Candidates = /* @__PURE__ */ new Candidates();
