import { type Bitset, compareIds } from '@hybrid/core';
import { utf8 } from '../words/buckets.ts';
import type { Corpus } from './corpus.ts';

/** A word that the documents have, in place of one that was typed. */
export interface NearWord {
  text: string;
  term: number;
  frequency: number;
  /** From 0 to 1. */
  likeness: number;
}

/** Shorter words than these have so many neighbours that a guess is more often wrong than right. */
const SHORTEST_FOR_EDITS = [4, 8];

/** People cut a commit's or an image's hash short, and mean the one that starts that way. */
const SHORT_HASH = /^[\da-f]{7,}$/;
const SHORTEST_WHOLE_HASH = 32;

const likestFirst = (a: NearWord, b: NearWord): number =>
  b.likeness - a.likeness || b.frequency - a.frequency || compareIds(a.text, b.text);

function nearWord(corpus: Corpus, entry: number, likeness: number): NearWord {
  const { table, terms } = corpus.vocabulary;
  return { text: table.text(entry), term: terms[entry]!, frequency: corpus.frequency(terms[entry]!), likeness };
}

/** The words that are the fewest edits from `text`, commonest first. */
export function respellings(corpus: Corpus, text: string): NearWord[] {
  for (let edits = 1; text.length >= (SHORTEST_FOR_EDITS[edits - 1] ?? Infinity); edits++) {
    const entries = corpus.parts.spellings.near(text, edits).filter((entry) => corpus.isWritten(entry));
    const words = entries.map((entry) => nearWord(corpus, entry, 1 - edits / text.length));
    if (words.length > 0) return words.filter((word) => word.text[0]! > ' ').sort(likestFirst);
  }
  return [];
}

/** The identifiers that are most like a key, likest first. */
export function nearestKeys(corpus: Corpus, key: string, limit: number): NearWord[] {
  if (!/\d/.test(key)) return respellings(corpus, key).slice(0, limit);
  const hashes = SHORT_HASH.test(key) ? corpus.parts.prefixes.startingWith(utf8(key)) : [];
  const whole = new Set(hashes.filter((entry) => corpus.vocabulary.table.byteLength(entry) >= SHORTEST_WHOLE_HASH));
  const like = corpus.parts.codes.like(key).filter(({ entry }) => !whole.has(entry));
  const codes = [...Array.from(whole, (entry) => ({ entry, likeness: 1 })), ...like].sort(
    (a, b) => b.likeness - a.likeness,
  );
  const words: NearWord[] = [];
  for (const { entry, likeness } of codes) {
    if (words.length >= limit && likeness < words.at(-1)!.likeness) break;
    const word = corpus.vocabulary.isWord(entry) ? nearWord(corpus, entry, likeness) : undefined;
    if (word?.frequency && word.text !== key) words.push(word);
  }
  return words.sort(likestFirst).slice(0, limit);
}

/** The terms of the words that start with `prefix`, each with those words. Stop words are left out. */
export function completedTerms(corpus: Corpus, prefix: string, among?: Bitset): Map<number, number[]> {
  const { vocabulary } = corpus;
  const bytes = utf8(prefix);
  const byTerm = new Map<number, number[]>();
  for (const entry of corpus.parts.prefixes.startingWith(bytes)) {
    if (!byTerm.has(entry) && corpus.parts.segments.frequencies[entry]) byTerm.set(entry, []);
    if (!vocabulary.isWord(entry) || vocabulary.isStop(entry)) continue;
    const term = vocabulary.terms[entry]!;
    // `runn` completes to `running`, whose term is `run`, only while some document has `running`.
    if (!vocabulary.table.startsWith(term, bytes) && !corpus.isWritten(entry, among)) continue;
    if (!byTerm.get(term)?.push(entry)) byTerm.set(term, [entry]);
  }
  return byTerm;
}
