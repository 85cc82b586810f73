import type { Bitset } from '@hybrid/core';
import { SPACED_KEY, TokenBuffer } from '@hybrid/text';
import type { KeywordQuery } from '../query/parse.ts';
import { holds } from '../scoring/candidates.ts';
import type { Corpus } from './corpus.ts';
import { docsWithAll, type Sequence, timesIn } from './sequences.ts';

const isDigit = (byte: number): boolean => byte >= 0x30 && byte <= 0x39;

const spelt = new TokenBuffer();

/**
 * The ways to spell a key as two or three words of the vocabulary. Indexing every run of words instead would triple
 * the index, and this takes a few dozen look-ups.
 */
export function runsOf({ vocabulary }: Corpus, key: string): Sequence[] {
  const runs: Sequence[] = [];
  if (key.length > SPACED_KEY.longest) return runs;
  spelt.clear();
  spelt.write(key);
  const { bytes, used: end } = spelt;
  const partsDigits = key.length >= SPACED_KEY.shortestWithPartedDigits;
  const words: number[] = [];
  const extend = (from: number): void => {
    const last = from === 0 ? end - 1 : end;
    for (let to = words.length === SPACED_KEY.mostWords - 1 ? end : from + 1; to <= last; to++) {
      if (!partsDigits && to < end && isDigit(bytes[to - 1]!) && isDigit(bytes[to]!)) continue;
      const word = vocabulary.findBytes(bytes, from, to);
      if (word < 0) continue;
      words.push(word);
      if (to < end) extend(to);
      else runs.push({ words: words.slice(), terms: words.map((each) => vocabulary.terms[each]!) });
      words.pop();
    }
  };
  extend(0);
  return runs;
}

export interface HolderOptions {
  filter?: Bitset | undefined;
  /** It stops when it has this many. */
  most?: number;
  /** The query that has the identifier. Only its fields count, and it says where a long key's words are parted. */
  query?: KeywordQuery;
}

/** The documents that hold an identifier's key as a word, as joined words or as a run of words. */
export function holdersOf(
  corpus: Corpus,
  key: string,
  { filter: among, most = Infinity, query }: HolderOptions,
): Int32Array {
  const weighting = query?.formula.weighting;
  const found = new Set<number>();
  const word = corpus.vocabulary.find(key);
  if (word >= 0) {
    corpus.visit(corpus.vocabulary.terms[word]!, (doc, shape) => {
      if (weighting?.frequencies[shape] !== 0 && holds(among?.words, doc) && corpus.hasWord(doc, word, false))
        found.add(doc);
      return found.size >= most;
    });
  }
  const weights = weighting?.weights ?? corpus.parts.documents.fields.map(() => 1);
  const typed = query?.longRuns.get(key);
  for (const run of found.size < most ? runsOf(corpus, key).concat(typed ?? []) : []) {
    for (const doc of docsWithAll(corpus, run.terms)) {
      if (found.size >= most) break;
      if (!found.has(doc) && holds(among?.words, doc) && timesIn(corpus, doc, run, weights) > 0) found.add(doc);
    }
  }
  return Int32Array.from(found).sort();
}
