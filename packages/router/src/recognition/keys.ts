import { english, identifierKey, SPACED_KEY } from '@hybrid/text';
import type { Word } from './words.ts';

/** What could be a piece of a code that was typed with spaces: the `KX` of `KX TG6645B`, but not `cordless`. */
const PIECE = /^(?:\p{L}{1,4}|[\p{Lu}\d-]{1,8}|(?=.*\d)[\p{L}\d-]{1,12})$/u;
const VERSION_MARK = /^v(?=\d)/;

function isPiece(word: Word | undefined): boolean {
  return word !== undefined && PIECE.test(word.text) && !english.stopWords.has(word.text);
}

export function keyOfRun(words: readonly Word[], first: number, last: number): string {
  let key = '';
  for (let index = first; index <= last; index++) key += identifierKey(words[index]!.text);
  return key;
}

/** The key of the words `first` to `last`, then those of the longer codes that they may be part of. */
export function keysOf(words: readonly Word[], first: number, last: number, kind: string): string[] {
  const key = keyOfRun(words, first, last);
  if (kind === 'version') return [key, VERSION_MARK.test(key) ? key.slice(1) : `v${key}`];
  const keys = [key];
  if (!/\d/.test(key)) return keys;
  for (let from = first; from === first || (last - from < SPACED_KEY.mostWords && isPiece(words[from])); from--) {
    for (let to = last; to === last || (to - from < SPACED_KEY.mostWords && isPiece(words[to])); to++) {
      if (to - from > last - first) keys.push(keyOfRun(words, from, to));
    }
  }
  return keys;
}
