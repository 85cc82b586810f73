import { completedTerms, respellings } from '../reading/near-words.ts';
import { BOOST, MOST_CORRECTIONS } from '../tuning.ts';
import { type Draft, termAlone } from './draft.ts';
import { isCodeLike } from './identifiers.ts';
import type { Overlay, Word } from './words.ts';

/** Reads the last word, and any code that it ends, as the start of a longer one. A space after it says it is whole. */
export function addCompletions(draft: Draft, overlays: readonly Overlay[]): void {
  const last = draft.words.at(-1);
  if (!last || last.glyph || last.end < draft.text.length) return;
  const compound = overlays.findLast(({ start, end }) => end === last.end && start < last.start);
  for (const { token, term } of compound ? [last, compound] : [last]) {
    const terms = [...completedTerms(draft.corpus, token).keys()].filter((other) => other !== term);
    const alternatives = terms.map((other) => termAlone(other));
    const ceiling = last.frequency > 0 ? last.idf : Infinity;
    const weigh = (idf: number): number => BOOST.completion * Math.min(idf, ceiling);
    const clause = draft.standIn(`${token}…`, [last], () => draft.addBestOf(`${token}…`, alternatives, [last], weigh));
    if (!clause || last.stop) continue;
    // The word as typed gets what its best completion does, on top of its own score, so an exact match always wins.
    draft.override(
      clause,
      term,
      clause.scores.reduce((best, score) => Math.max(best, score)),
    );
  }
}

/** Searches for near spellings of the words that nothing has matched. Codes, and words joined to others, are left alone. */
export function addCorrections(draft: Draft, overlays: readonly Overlay[]): void {
  const rarestKnown = draft.words.reduce((most, word) => Math.max(most, word.frequency > 0 ? word.idf : 0), 0);
  for (const word of draft.words) {
    if (word.stop || word.glyph || word.frequency > 0 || word.clauses.length > 1) continue;
    if (isIdentifier(draft.text, word, overlays) || !draft.afford()) continue;
    const near = respellings(draft.corpus, word.token).filter(({ text }) => /^\D+$/.test(text));
    if (near.length === 0) continue;
    draft.corrections.push({ word, to: near[0]!.text });
    const { stopWords } = draft.corpus.vocabulary.analyzer;
    if (stopWords.has(near[0]!.text)) {
      word.stop = true;
      continue;
    }
    const kept = near.filter(({ text }) => !stopWords.has(text)).slice(0, MOST_CORRECTIONS);
    const alternatives = kept.map(({ term }, rank) => termAlone(term, rank === 0 ? 1 : BOOST.correction));
    const weigh = (idf: number): number => BOOST.correction * Math.min(idf, rarestKnown || Infinity);
    const label = `${word.text} as ${near[0]!.text}`;
    draft.standIn(label, [word], () => draft.addBestOf(label, alternatives, [word], weigh));
  }
}

function isIdentifier(text: string, word: Word, overlays: readonly Overlay[]): boolean {
  if (isCodeLike(word) || (/^\p{Lu}+$/u.test(word.text) && (text === word.text || /\p{Ll}/u.test(text)))) return true;
  const around = overlays.find(({ start, end }) => start <= word.start && end >= word.end);
  return around !== undefined && !/^\p{L}+(?:-\p{Ll}+)+$/u.test(text.slice(around.start, around.end));
}
