import { english } from '@hybrid/text';

const PREFIX_LETTERS = 4;
/** Engines correct no shorter word. */
const TYPO_LETTERS = 6;

/** The queries whose last word is long enough, with that word changed. */
function changeLastWord(queries: string[], letters: number, change: (word: string) => string): string[] {
  const lastWord = new RegExp(`(?<=^| )[a-z]{${letters},}$`);
  return queries.filter((query) => lastWord.test(query)).map((query) => query.replace(lastWord, change));
}

export const withPrefixes = (queries: string[]): string[] =>
  changeLastWord(queries, PREFIX_LETTERS + 1, (word) => word.slice(0, PREFIX_LETTERS));

/** The third letter becomes one that seldom makes another word. It is early enough to be part of the stem. */
export const withTypos = (queries: string[]): string[] =>
  changeLastWord(queries, TYPO_LETTERS, (word) => `${word.slice(0, 2)}${word[2] === 'q' ? 'z' : 'q'}${word.slice(3)}`);

export const firstWords = (queries: string[]): string[] =>
  [...new Set(queries.map((query) => query.split(' ')[0]!))].filter((word) => !english.stopWords.has(word));

/** From each text that has one, its first pair of adjacent lower-case words. Engines differ on stop words in phrases. */
export function phrasesOf(texts: string[]): string[] {
  const isPlain = (word = '') => /^[a-z]{3,}$/.test(word) && !english.stopWords.has(word);
  return texts.flatMap((text) => {
    const words = text.split(' ');
    const start = words.findIndex((word, place) => isPlain(word) && isPlain(words[place + 1]));
    return start < 0 ? [] : [`${words[start]} ${words[start + 1]}`];
  });
}
