import { FIELD, page, roleOf, wordOf } from '../documents/token-store.ts';
import { bisect } from '../segments/segment.ts';
import type { Corpus } from './corpus.ts';

/** Words that must come one straight after another, within one value of a field. */
export interface Sequence {
  terms: readonly number[];
  /** When given, these very words, and no other forms of their terms. */
  words?: readonly number[];
}

/** The documents that hold all of some terms, ascending. */
export function docsWithAll(corpus: Corpus, terms: readonly number[]): Int32Array {
  const clauses = [...new Set(terms)].map((term) => corpus.clause('', term)).sort((a, b) => a.frequency - b.frequency);
  if (!clauses[0]?.frequency) return new Int32Array();
  let docs = corpus.docsOf([clauses[0].term]);
  for (const { lists } of clauses.slice(1)) {
    let [next, kept] = [0, 0];
    for (const { segment, start, end } of lists) {
      const { postings, first, shift } = segment;
      for (let at = start; next < docs.length && docs[next]! < segment.end; next++) {
        if (docs[next]! < first) continue;
        at = bisect(postings, (docs[next]! - first) << shift, at, end);
        if (at < end && first + (postings[at]! >> shift) === docs[next]) docs[kept++] = docs[next]!;
      }
    }
    docs = docs.subarray(0, kept);
  }
  return docs;
}

/** How often a document has the sequence, with each time counted at its field's weight. */
export function timesIn(corpus: Corpus, doc: number, { terms, words }: Sequence, weights: readonly number[]): number {
  const count = corpus.parts.documents.tokens.read(doc, false);
  const [{ tokens }, termOf, wanted] = [page, corpus.vocabulary.terms, words ?? terms];
  let times = 0;
  for (let start = 0, field = 0; start + wanted.length <= count; start++) {
    if (roleOf(tokens[start]!) === FIELD) field = wordOf(tokens[start]!);
    let matched = 0;
    for (; matched < wanted.length && roleOf(tokens[start + matched]!) !== FIELD; matched++) {
      const word = wordOf(tokens[start + matched]!);
      if ((words ? word : termOf[word]) !== wanted[matched]) break;
    }
    if (matched === wanted.length) times += weights[field]!;
  }
  return times;
}
