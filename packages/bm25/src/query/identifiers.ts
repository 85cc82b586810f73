import { SPACED_KEY, TOKEN } from '@hybrid/text';
import { runsOf } from '../reading/holders.ts';
import { nearestKeys } from '../reading/near-words.ts';
import { BOOST, LIKENESS_POWER, MOST_NEAREST, MOST_READ } from '../tuning.ts';
import { type Alternative, type Draft, termAlone } from './draft.ts';
import { type Overlay, type Word, within } from './words.ts';

const DIGIT = /\d/;
/** Words with only these between them are prose: `well-known`, `and/or`, `O'Brien`, `U.S.`. */
const PROSE_COMPOUND = /^(?:\p{L}[\p{Ll}\p{M}]*(?:[-'’‐‑–&]\p{L}[\p{Ll}\p{M}]*)+|\p{L}+\/\p{L}+|(?:\p{L}\.)+\p{L})$/u;
const HUMP = /\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}{2}/u;
/** `user_id` and `getUser`, where an ending makes another name. */
const SYMBOL = /^(?!.*\d).*(?:_|\p{Ll}{2}\p{Lu}\p{Ll})/u;
/** A year, a count or `3rd` has no other spellings and no near ones. */
const SMALL_NUMBER = /^\d{1,4}(?:s|st|nd|rd|th)?$/;

/** `F 1` and `W W 2` are side by side by chance more often than not. */
const SHORTEST_SPACED = 4;

/** Whether a word is a code, and so is never corrected as a typing mistake. */
export function isCodeLike(word: Word): boolean {
  return DIGIT.test(word.token) || (word.text !== word.token && HUMP.test(word.text));
}

/** Adds each identifier as a whole, in all its spellings. If `assisted`, one that is not found gives way to its like. */
export function addIdentifiers(draft: Draft, overlays: readonly Overlay[], assisted: boolean): void {
  const { words, text } = draft;
  const inCompounds = new Set<Word>();
  for (const { kind, token, term, start, end } of overlays) {
    if (kind !== TOKEN.whole) continue;
    const [label, parts] = [text.slice(start, end), within(words, { start, end })];
    if (PROSE_COMPOUND.test(label)) {
      const clause = draft.addTerm(label, term, BOOST.joined);
      for (const part of parts) part.clauses.push(clause);
    } else if (addKey(draft, label, token, parts) || (assisted && addNearest(draft, label, token, parts))) {
      for (const part of parts) inCompounds.add(part);
      favourAsWritten(draft, label, token, false);
    }
  }
  for (let i = 0; i < words.length; i++) {
    const word = words[i]!;
    if (!isCodeLike(word) || inCompounds.has(word)) continue;
    if (assisted && word.frequency > 0 && !SMALL_NUMBER.test(word.token))
      draft.addTerm(word.text, word.term, BOOST.code - 1);
    const joined = addRuns(draft, i);
    if (word.frequency > 0 || joined) favourAsWritten(draft, word.text, word.token, addSpacedSpellings(draft, word));
    else if (!addKey(draft, word.text, word.token, [word]) && assisted) {
      addNearest(draft, word.text, word.token, [word]);
    }
  }
}

/** The pieces of a word stand in for it when the index lacks it. Otherwise they would only bring in lesser matches. */
export function addPieces(draft: Draft, overlays: readonly Overlay[]): void {
  const pieces = overlays.filter(({ kind }) => kind === TOKEN.piece).sort((a, b) => a.start - b.start);
  for (const word of pieces.length > 0 ? draft.words : []) {
    const own = word.frequency === 0 ? within(pieces, word) : [];
    for (const { token, term } of own) {
      if (!draft.corpus.vocabulary.analyzer.stopWords.has(token)) draft.addTerm(token, term, BOOST.pieces / own.length);
    }
  }
}

function addKey(draft: Draft, label: string, key: string, parts: readonly Word[]): boolean {
  const clause = draft.standIn(key, parts, () => {
    const whole = { ...termAlone(draft.corpus.vocabulary.termOf(key), BOOST.repeats), base: BOOST.identifier };
    const runs = [...spacedSpellings(draft, key), ...longRun(draft, key, parts)];
    const spellings = [whole, ...runs.map((run) => ({ ...run, base: BOOST.run, share: 0 }))];
    return draft.addBestOf(label, spellings, parts, (idf) => idf);
  });
  if (!clause) return false;
  const known = parts.filter(({ frequency }) => frequency > 0);
  const share = (BOOST.parts * draft.corpus.idf(draft.countOf(clause))) / known.reduce((sum, { idf }) => sum + idf, 0);
  for (const part of known) draft.lower(part, share);
  return true;
}

function spacedSpellings(draft: Draft, key: string): Alternative[] {
  const runs =
    key.length >= SHORTEST_SPACED && !SMALL_NUMBER.test(key) && draft.afford() ? runsOf(draft.corpus, key) : [];
  return runs.filter(({ terms }) => draft.isRare(terms)).map((sequence) => ({ sequence }));
}

/** A UUID in a URL, or a path before a line number, is no token of its own. It is found by its words as they were typed. */
function longRun(draft: Draft, key: string, parts: readonly Word[]): Alternative[] {
  if (parts.length <= (key.length > SPACED_KEY.longest ? 1 : SPACED_KEY.mostWords) || !draft.afford()) return [];
  const words = parts.map(({ token }) => draft.corpus.vocabulary.find(token));
  if (words.includes(-1)) return [];
  const sequence = { words, terms: parts.map(({ term }) => term) };
  draft.longRuns.set(key, sequence);
  return draft.isRare(sequence.terms) ? [{ sequence }] : [];
}

/** A symbol as it was typed beats those that only share its stem, and beats its words where some have them `spaced`. */
function favourAsWritten(draft: Draft, label: string, key: string, spaced: boolean): void {
  const { corpus } = draft;
  const word = (spaced ? !DIGIT.test(key) : SYMBOL.test(label)) ? corpus.vocabulary.find(key) : -1;
  const frequency = word < 0 ? 0 : corpus.frequency(corpus.vocabulary.terms[word]!);
  if (frequency <= (spaced ? 0 : 1) || frequency > MOST_READ || !draft.afford()) return;
  const holders = draft.searched(corpus.vocabulary.terms[word]!);
  const exact = holders.filter((doc) => corpus.hasWord(doc, word, false));
  if (spaced || exact.length < holders.length) {
    draft.addFlat(`${label} as written`, exact, BOOST.written * corpus.idf(frequency));
  }
}

/** `sku12345` is a term already, and also finds `SKU 12345`. Says whether that finds any more. */
function addSpacedSpellings(draft: Draft, word: Word): boolean {
  const runs = spacedSpellings(draft, word.token);
  const clause = draft.addBestOf(word.text, runs, [word], (idf) => Math.min(idf, word.idf));
  // A document with `SKU-12345` has both the term and the run, and counts once.
  if (clause) draft.override(clause, word.term, 0);
  return clause !== undefined && clause.docs.length > 0;
}

/** `KX TG6645B` also finds `KX-TG6645B`. A run is added once, from the first code in it. */
function addRuns(draft: Draft, at: number): boolean {
  const { words, text, corpus } = draft;
  let found = false;
  for (let first = at; first >= 0 && at - first < SPACED_KEY.mostWords; first--) {
    if (first < at && isCodeLike(words[first]!)) break;
    for (let last = Math.max(at, first + 1); last < Math.min(first + SPACED_KEY.mostWords, words.length); last++) {
      const run = words.slice(first, last + 1);
      const label = text.slice(run[0]!.start, run.at(-1)!.end);
      const key = run.map(({ token }) => token).join('');
      const known = corpus.frequency(corpus.vocabulary.table.findText(key)) > 0;
      if (known && label.includes(' ') && !SMALL_NUMBER.test(key) && !run.some(isFiller)) {
        found = addKey(draft, label, key, run) || found;
      }
    }
  }
  return found;
}

const isFiller = ({ stop, text, token }: Word): boolean => stop && text === token && token.length > 1;

function addNearest(draft: Draft, label: string, key: string, parts: readonly Word[]): boolean {
  if (SMALL_NUMBER.test(key) || !draft.afford()) return false;
  const near = nearestKeys(draft.corpus, key, MOST_NEAREST);
  const alternatives = near.map(({ term, likeness, frequency }) =>
    termAlone(term, draft.corpus.idf(frequency) * likeness ** LIKENESS_POWER),
  );
  return draft.addBestOf(`near ${label}`, alternatives, parts, () => BOOST.nearest) !== undefined;
}
