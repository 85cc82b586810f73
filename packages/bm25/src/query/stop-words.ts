import { BOOST } from '../tuning.ts';
import { type Draft, inOrder } from './draft.ts';
import type { Word } from './words.ts';

const CAPITALS = /^\p{Lu}{2,}$/u;
const LOWER_CASE = /\p{Ll}/u;

/** A letter after one of these nouns is a label, and a particle after one of these verbs can reverse it. */
const SET_PHRASE = new RegExp(
  '^(?:(?:vitamin|hepatitis|influenza|type|class|grade|group|phase|stage|series|appendix|category|tier|war) [ai]' +
    '|(?:log|sign|check|opt|turn|switch|power|zoom|scale) (?:in|out|on|off|up|down))$',
);

/** Decides which stop words count as words after all: every one if there is nothing else, and `IT` or `WHO` amid lower case. */
export function keepMeaningfulStopWords(text: string, words: readonly Word[]): boolean {
  const onlyStopWords = words.every((word) => word.stop);
  for (const word of words) {
    if (word.stop && (onlyStopWords || isAcronym(text, word))) word.stop = false;
  }
  return onlyStopWords;
}

function isAcronym(text: string, word: Word): boolean {
  if (word.text === word.token || !CAPITALS.test(word.text)) return false;
  return word.text !== 'AND' && word.text !== 'OR' && word.text !== 'NOT' && LOWER_CASE.test(text);
}

/**
 * A stop word that introduces nothing belongs to the word before it: `vitamin A`, `type I error`, `log out`, `let it be`.
 * They then count together, and the stop word still counts for nothing alone.
 */
export function addStopWordPairs(draft: Draft): void {
  const { words, text } = draft;
  const alone = words.filter((word) => !word.stop).length === 1;
  for (let i = 1; i < words.length; i++) {
    const [before, word] = [words[i - 1]!, words[i]!];
    if (!word.stop || before.stop || before.frequency === 0) continue;
    const last = i === words.length - 1;
    const letter = word.token.length === 1 && (last || word.text !== word.token);
    const paired =
      word.start === before.end + 1 && (letter || (!alone && SET_PHRASE.test(`${before.token} ${word.token}`)));
    if (!(paired || alone) || !draft.afford()) continue;
    const run = paired ? [before, word] : words.slice(i - 1);
    const together = inOrder(run);
    if (!draft.isRare(together.sequence.terms)) continue;
    draft.addBestOf(text.slice(before.start, run.at(-1)!.end), [together], [], (idf) => BOOST.pair * idf);
  }
}

/** In a query of nothing but stop words, their order is most of the meaning. */
export function addWholePhrase(draft: Draft): void {
  const { words } = draft;
  if (words.length > 1) draft.addBestOf(draft.text.trim(), [inOrder(words)], [], (idf) => words.length * idf);
}
