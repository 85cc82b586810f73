import type { Bitset } from '@hybrid/core';
import { holds } from '../scoring/candidates.ts';
import type { Corpus } from './corpus.ts';
import { docsWithAll, type Sequence, timesIn } from './sequences.ts';

/** An identifier may be written as up to this many words. */
export const LONGEST_RUN = 3;
/** A longer key is a hash or a path, which no one writes with spaces in it. */
const LONGEST_SPACED_KEY = 40;
/** In a shorter key, digits that a space parts are two numbers: `50 2` is not `502`. */
const SHORTEST_KEY_WITH_PARTED_DIGITS = 6;

const isDigit = (text: string, at: number): boolean => text.charCodeAt(at) >= 0x30 && text.charCodeAt(at) <= 0x39;

/**
 * The ways to spell a key as two or three words of the vocabulary. Indexing every run of words instead would triple
 * the index, and this takes a few dozen look-ups.
 */
export function runsOf({ vocabulary }: Corpus, key: string): Sequence[] {
  const runs: Sequence[] = [];
  const extend = (words: number[], from: number): void => {
    for (let to = words.length === LONGEST_RUN - 1 ? key.length : from + 1; to <= key.length; to++) {
      if (key.length < SHORTEST_KEY_WITH_PARTED_DIGITS && isDigit(key, to - 1) && isDigit(key, to)) continue;
      const word = to - from < key.length ? vocabulary.find(key.slice(from, to)) : -1;
      if (word < 0) continue;
      const longer = [...words, word];
      if (to < key.length) extend(longer, to);
      else runs.push({ words: longer, terms: longer.map((each) => vocabulary.terms[each]!) });
    }
  };
  if (key.length <= LONGEST_SPACED_KEY) extend([], 0);
  return runs;
}

/** The documents that hold an identifier's key as a word, as joined words or as a run of words, but at most `most`. */
export function holdersOf(corpus: Corpus, key: string, among: Bitset | undefined, most: number): Int32Array {
  const found = new Set<number>();
  const word = corpus.vocabulary.find(key);
  if (word >= 0) {
    corpus.visit(corpus.vocabulary.terms[word]!, (doc) => {
      if (holds(among?.words, doc) && corpus.hasWord(doc, word, false)) found.add(doc);
      return found.size >= most;
    });
  }
  const weights = corpus.parts.documents.fields.map(() => 1);
  for (const run of found.size < most ? runsOf(corpus, key) : []) {
    for (const doc of docsWithAll(corpus, run.terms)) {
      if (found.size >= most) break;
      if (!found.has(doc) && holds(among?.words, doc) && timesIn(corpus, doc, run, weights) > 0) found.add(doc);
    }
  }
  return Int32Array.from(found).sort();
}
