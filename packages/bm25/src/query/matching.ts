import { Bitset, type RankedDocs, TopK } from '@hybrid/core';
import type { Corpus } from '../reading/corpus.ts';
import { docsWithAll, type Sequence, timesIn } from '../reading/sequences.ts';
import { candidates, holds } from '../scoring/candidates.ts';
import { arrange, type Clause, type Clauses, isTerm } from '../scoring/clauses.ts';
import type { Formula } from '../scoring/formula.ts';
import { scoreDocs } from '../scoring/score-docs.ts';
import type { KeywordQuery } from './parse.ts';
import type { Word } from './words.ts';

/** Each band of a shortlist is this many times the last, starting from the limit. */
const BAND_GROWTH = 4;

/** The documents that match any of some clauses, in a field that is being searched. */
export function matching(corpus: Corpus, { weighting }: Formula, { scored, terms }: Clauses): Bitset {
  const found = new Bitset(corpus.ids.capacity);
  for (const { docs } of scored) for (const doc of docs) found.add(doc);
  for (const { term } of terms) corpus.visit(term, (doc, shape) => weighting.frequencies[shape]! > 0 && found.add(doc));
  return found;
}

const sizeOf = ({ clauses }: Word): number =>
  clauses.reduce((sum: number, clause: Clause) => sum + (isTerm(clause) ? clause.frequency : clause.docs.length), 0);

/**
 * The documents that have every one of `words` and all the terms of the query's phrases, ascending, or undefined if
 * nothing is required. Whether they have the phrases is still to be seen.
 */
export function shortlist(corpus: Corpus, query: KeywordQuery, words: readonly Word[]): Int32Array | undefined {
  const { formula, demands } = query;
  let docs = demands?.phrases.length
    ? docsWithAll(
        corpus,
        demands.phrases.flatMap(({ terms }) => terms),
      )
    : undefined;
  const met = new Map<Clause | undefined, Clause[]>();
  for (const word of words.toSorted((a, b) => sizeOf(a) - sizeOf(b))) {
    if (docs?.length === 0) break;
    // A word that is given again narrows nothing.
    if (met.get(word.clauses[0])?.every((clause) => word.clauses.includes(clause))) continue;
    met.set(word.clauses[0], word.clauses);
    const clauses = arrange(word.clauses);
    const scores = docs && scoreDocs(clauses, formula, docs);
    docs = docs ? docs.filter((_, i) => scores![i]! > 0) : matching(corpus, formula, clauses).toArray();
  }
  return docs;
}

/** The best of a shortlist. Looking for a phrase reads a document, so the best scores go first, a band at a time. */
export function topAmong(
  corpus: Corpus,
  query: KeywordQuery,
  docs: Int32Array,
  allowed: Int32Array | undefined,
  limit: number,
): RankedDocs {
  const top = new TopK(limit, corpus.ids);
  const scores = scoreDocs(query.clauses, query.formula, docs);
  let depth = query.demands?.phrases.length ? limit : Infinity;
  for (let high = Infinity; high > Math.max(0, top.threshold);) {
    depth *= BAND_GROWTH;
    const low = candidates.scoreAt(depth);
    for (let i = 0; i < docs.length; i++) {
      const score = scores[i]!;
      if (score < low || score >= high || score === 0 || score < top.threshold || !holds(allowed, docs[i]!)) continue;
      if (hasPhrases(corpus, query, docs[i]!)) top.offer(docs[i]!, score);
    }
    high = low;
  }
  return top.drain();
}

/** The words that a keyword hit must have. */
export function requiredWords({ all, words, demands }: KeywordQuery): readonly Word[] {
  return all ? words.filter((word) => !word.stop) : (demands?.words ?? []);
}

/** Whether a document has the query's phrases. This reads the document, so it is asked last. */
export function hasPhrases(corpus: Corpus, { demands, formula }: KeywordQuery, doc: number): boolean {
  return !demands || demands.phrases.every((phrase) => isIn(corpus, formula, doc, phrase));
}

/** The documents that have something that the query excludes. */
export function excludedBy(corpus: Corpus, { demands, formula }: KeywordQuery): Bitset {
  const found = new Bitset();
  for (const sequence of demands?.excluded ?? []) {
    for (const doc of docsWithAll(corpus, sequence.terms)) {
      if (sequence.terms.length === 1 || isIn(corpus, formula, doc, sequence)) found.add(doc);
    }
  }
  return found;
}

function isIn(corpus: Corpus, { weighting }: Formula, doc: number, sequence: Sequence): boolean {
  return timesIn(corpus, doc, sequence, weighting.weights) > 0;
}
