import { type Bitset, grown } from '@hybrid/core';
import type { Documents } from '../documents/documents.ts';
import type { Shapes } from '../documents/shapes.ts';
import { FIELD, page, roleOf, wordOf } from '../documents/token-store.ts';
import type { Weighting } from '../documents/weighting.ts';
import { BLOCK_BITS, REFERENCE_B, type Segment } from './segment.ts';

/** An inversion pauses after about this many tokens or postings, which take a few milliseconds. */
const STEP = 2 ** 17;

/** With this share of the terms, a table by term takes little more room than a sorted one, and saves its search. */
const DENSE_SHARE = 1 / 3;

export interface Material {
  documents: Documents;
  shapes: Shapes;
  weighting: Weighting;
}

/** Zeroed arrays with two numbers for each term. A one-document segment must not pay for the whole vocabulary. */
const spareTallies: Int32Array[] = [];

/** Sorts the postings of some documents by term: one pass to list them, and one to put each in its place. */
class Inversion {
  /** For each term: how many postings it has, and one more than where its latest is in `#entries`. */
  readonly #tallies: Int32Array;
  /** A term and a shape for each posting, by document. */
  #entries: Int32Array;
  #used = 0;
  readonly #terms: number[] = [];
  readonly #material: Material;

  constructor(material: Material, bytes: number) {
    this.#material = material;
    this.#tallies = grown(spareTallies.pop() ?? new Int32Array(), material.documents.vocabulary.table.count * 2);
    this.#entries = new Int32Array(bytes);
  }

  /** Lists a document's postings, and returns where they end. */
  list(doc: number): number {
    const { documents, shapes } = this.#material;
    const count = documents.tokens.read(doc, true);
    const [{ tokens }, { terms }, tallies, docStart] = [page, documents.vocabulary, this.#tallies, this.#used];
    this.#entries = grown(this.#entries, docStart + count * 2);
    const entries = this.#entries;
    let used = docStart;
    for (let i = 0, field = 0; i < count; i++) {
      if (roleOf(tokens[i]!) === FIELD) {
        field = wordOf(tokens[i]!);
        continue;
      }
      const term = terms[wordOf(tokens[i]!)]!;
      const latest = tallies[term * 2 + 1]!;
      if (latest > docStart) {
        entries[latest] = shapes.step(entries[latest]!, field);
        continue;
      }
      if (tallies[term * 2]!++ === 0) this.#terms.push(term);
      tallies[term * 2 + 1] = used + 1;
      entries[used++] = term;
      entries[used++] = shapes.step(0, field);
    }
    this.#used = used;
    return used;
  }

  /** An empty segment with room for every list. From here on a term's tally is where its next posting goes. */
  layOut(first: number, end: number, averageLength: number): Segment {
    const span = this.#terms.reduce((most, term) => Math.max(most, term + 1), 0);
    const dense = this.#terms.length >= span * DENSE_SHARE;
    const terms = new Int32Array(dense ? [] : this.#terms).sort();
    const starts = new Int32Array((dense ? span : terms.length) + 1);
    for (let i = 0; i < starts.length - 1; i++) {
      const tally = (dense ? i : terms[i]!) * 2;
      const count = this.#tallies[tally]!;
      starts[i + 1] = starts[i]! + count;
      if (count === 0) continue;
      this.#tallies[tally] = starts[i]!;
      this.#tallies[tally + 1] = i;
    }
    const postings = new Int32Array(this.#used / 2);
    const listCosts = new Float32Array(starts.length - 1).fill(Infinity);
    const blockCosts = new Float32Array((postings.length >> BLOCK_BITS) + 1).fill(Infinity);
    const shift = shiftFor(end - first);
    return { first, end, shift, averageLength, terms, starts, postings, needList: undefined, listCosts, blockCosts };
  }

  place(segment: Segment, doc: number, from: number, to: number): void {
    const { postings, listCosts, blockCosts } = segment;
    const { frequencies, lengths } = this.#material.weighting;
    const [entries, tallies] = [this.#entries, this.#tallies];
    const norm = 1 - REFERENCE_B + (REFERENCE_B * lengths[doc]!) / segment.averageLength;
    const base = (doc - segment.first) << segment.shift;
    for (let entry = from; entry < to; entry += 2) {
      const tally = entries[entry]! * 2;
      const shape = entries[entry + 1]!;
      const at = tallies[tally]!++;
      const cost = norm / frequencies[shape]!;
      postings[at] = base | shape;
      if (cost < blockCosts[at >> BLOCK_BITS]!) blockCosts[at >> BLOCK_BITS] = cost;
      if (cost < listCosts[tallies[tally + 1]!]!) listCosts[tallies[tally + 1]!] = cost;
    }
  }

  release(): void {
    if (this.#used > STEP) return;
    for (const term of this.#terms) this.#tallies[term * 2] = this.#tallies[term * 2 + 1] = 0;
    spareTallies.push(this.#tallies);
  }
}

/** How many of a posting's 31 bits are left for the shape, in a segment of so many documents. */
export function shiftFor(docs: number): number {
  return Math.clz32(docs) - 1;
}

/**
 * Builds the segment of the live documents from `first` up to `end`, in short steps. It ends sooner if the shapes
 * leave too few bits to number them all. Documents may be added and removed between steps.
 */
export function* invert(material: Material, live: Bitset, first: number, end: number): Generator<void, Segment> {
  const { documents, shapes, weighting } = material;
  const inversion = new Inversion(material, documents.tokens.size(first, end));
  const ends = new Int32Array(end - first + 1);
  for (let doc = first, pause = STEP; doc < end; doc++) {
    ends[doc - first + 1] = live.has(doc) ? inversion.list(doc) : ends[doc - first]!;
    if (ends[doc - first + 1]! < pause) continue;
    pause += STEP;
    yield;
  }
  if (shapes.count > 2 ** shiftFor(end - first)) {
    inversion.release();
    return yield* invert(material, live, first, first + ((end - first) >> 1));
  }
  const lengths = weighting.update(documents, shapes).lengths.subarray(first, end);
  const segment = inversion.layOut(first, end, lengths.reduce((sum, length) => sum + length, 0) / lengths.length || 1);
  for (let doc = first, pause = 0; doc < end; doc++) {
    inversion.place(segment, doc, ends[doc - first]!, ends[doc - first + 1]!);
    if (ends[doc - first + 1]! < pause) continue;
    pause += STEP * 2;
    if (ends.at(-1)! > STEP) yield;
  }
  inversion.release();
  return segment;
}
