import { TOKEN } from '@hybrid/text';
import { LONGEST_RUN, runsOf } from '../reading/holders.ts';
import { nearestKeys } from '../reading/near-words.ts';
import { BOOST, LIKENESS_POWER, MOST_NEAREST } from '../tuning.ts';
import { type Alternative, type Draft, termAlone } from './draft.ts';
import { type Overlay, type Word, within } from './words.ts';

const DIGIT = /\d/;
/** Words with only these between them are prose: `well-known`, `and/or`, `O'Brien`, `U.S.`. */
const PROSE_COMPOUND = /^(?:\p{L}[\p{Ll}\p{M}]*(?:[-'’‐‑–&]\p{L}[\p{Ll}\p{M}]*)+|\p{L}+\/\p{L}+|(?:\p{L}\.)+\p{L})$/u;
const HUMP = /\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}{2}/u;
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
    }
  }
  for (let i = 0; i < words.length; i++) {
    const word = words[i]!;
    if (!isCodeLike(word) || inCompounds.has(word)) continue;
    if (assisted && word.frequency > 0 && !SMALL_NUMBER.test(word.token))
      draft.addTerm(word.text, word.term, BOOST.code - 1);
    const joined = addRuns(draft, i);
    if (word.frequency > 0 || joined) addSpacedSpellings(draft, word);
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
  const term = draft.corpus.vocabulary.termOf(key);
  const runs = spacedSpellings(draft, key).map((run) => ({ ...run, base: BOOST.run, share: 0 }));
  const spellings = [{ ...termAlone(term, BOOST.repeats), base: BOOST.identifier }, ...runs];
  const clause = draft.addBestOf(label, spellings, parts, (idf) => idf);
  if (!clause) return false;
  const known = parts.filter(({ frequency }) => frequency > 0);
  const share =
    (BOOST.parts * draft.corpus.idf(draft.expansions.at(-1)!.count)) / known.reduce((sum, { idf }) => sum + idf, 0);
  for (const part of known) draft.lower(part, share);
  return true;
}

function spacedSpellings(draft: Draft, key: string): Alternative[] {
  const runs =
    key.length >= SHORTEST_SPACED && !SMALL_NUMBER.test(key) && draft.afford() ? runsOf(draft.corpus, key) : [];
  return runs.filter(({ terms }) => draft.isRare(terms)).map((sequence) => ({ sequence }));
}

/** `sku12345` is a term already, and also finds `SKU 12345`. */
function addSpacedSpellings(draft: Draft, word: Word): void {
  const runs = spacedSpellings(draft, word.token);
  const clause = draft.addBestOf(word.text, runs, [word], (idf) => Math.min(idf, word.idf));
  // A document with `SKU-12345` has both the term and the run, and counts once.
  if (clause) draft.override(clause, word.term, 0);
}

/** `KX TG6645B` also finds `KX-TG6645B`. A run is added once, from the first code in it. */
function addRuns(draft: Draft, at: number): boolean {
  const { words, text, corpus } = draft;
  let found = false;
  for (let first = at; first >= 0 && at - first < LONGEST_RUN; first--) {
    if (first < at && isCodeLike(words[first]!)) break;
    for (let last = Math.max(at, first + 1); last < Math.min(first + LONGEST_RUN, words.length); last++) {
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
