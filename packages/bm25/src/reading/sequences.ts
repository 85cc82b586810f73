import { grown } from '@hybrid/core';
import { FIELD, page, roleOf, wordOf } from '../documents/token-store.ts';
import { gallop } from '../segments/segment.ts';
import type { Corpus } from './corpus.ts';

/** Words that must come one straight after another, within one value of a field. */
export interface Sequence {
  terms: readonly number[];
  /** When given, these very words, and no other forms of their terms. */
  words?: readonly number[];
}

const NONE = new Int32Array();

/** Shared by every search, since allocating costs more than intersecting most runs does. */
let holders: Int32Array = NONE;

/** The documents that hold all of some terms, ascending. */
export function docsWithAll(corpus: Corpus, terms: readonly number[]): Int32Array {
  let [rarest, fewest] = [-1, Infinity];
  const distinct = new Set(terms);
  for (const term of distinct) {
    const frequency = corpus.frequency(term);
    if (frequency === 0) return NONE;
    if (frequency < fewest) [rarest, fewest] = [term, frequency];
  }
  if (rarest < 0) return NONE;
  holders = grown(holders, corpus.ids.capacity);
  const docs = holders;
  let count = 0;
  corpus.visit(rarest, (doc) => {
    docs[count++] = doc;
  });
  for (const term of distinct) if (term !== rarest && count > 0) count = keepHolders(corpus, term, docs, count);
  return count > 0 ? docs.slice(0, count) : NONE;
}

/** Moves those of the first `count` documents that hold a term to the front, and returns their number. */
function keepHolders(corpus: Corpus, term: number, docs: Int32Array, count: number): number {
  let next = 0;
  let kept = 0;
  for (const { segment, start, end } of corpus.parts.segments.listsOf(term)) {
    const { postings, first, shift } = segment;
    const distance = ((end - start) / count) | 0;
    for (let at = start; next < count && docs[next]! < segment.end; next++) {
      if (docs[next]! < first) continue;
      at = gallop(postings, (docs[next]! - first) << shift, at, end, distance);
      if (at < end && first + (postings[at]! >> shift) === docs[next]) docs[kept++] = docs[next]!;
    }
  }
  return kept;
}

/**
 * For each length of a run's start: the longest shorter start that also ends it. After a mismatch the search goes on from
 * there, so repetitive text is read once (Knuth, Morris and Pratt, 1977).
 */
export function bordersOf(run: readonly number[]): number[] {
  const borders = [0, 0];
  for (let at = 1; at < run.length; at++) borders[at + 1] = advance(run, borders, borders[at]!, run[at]!);
  return borders;
}

/** How much of a run is matched after one more value, if `matched` of it was before. */
export function advance(run: readonly number[], borders: readonly number[], matched: number, value: number): number {
  let length = matched === run.length ? borders[matched]! : matched;
  while (length > 0 && run[length] !== value) length = borders[length]!;
  return run[length] === value ? length + 1 : 0;
}

/** How often a document has the sequence, with each time counted at its field's weight. */
export function timesIn(corpus: Corpus, doc: number, { terms, words }: Sequence, weights: readonly number[]): number {
  const count = corpus.parts.documents.tokens.read(doc, false);
  if (count < terms.length) return 0;
  const [{ tokens }, termOf, wanted] = [page, corpus.vocabulary.terms, words ?? terms];
  const [first, borders] = [wanted[0], bordersOf(wanted)];
  let times = 0;
  for (let at = 0, field = 0, matched = 0; at < count; at++) {
    const word = wordOf(tokens[at]!);
    if (roleOf(tokens[at]!) === FIELD) {
      field = word;
      matched = 0;
      continue;
    }
    const value = words ? word : termOf[word]!;
    if (matched === 0 && value !== first) continue;
    matched = advance(wanted, borders, matched, value);
    if (matched === wanted.length) times += weights[field]!;
  }
  return times;
}
