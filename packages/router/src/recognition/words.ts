import type { Span } from '@hybrid/core';

/** A stretch of the query between spaces, without the punctuation around it. */
export interface Word extends Span {
  /** In NFKC, so that full-width letters and digits have their usual shapes. */
  text: string;
  lower: string;
}

/** Scripts that put no space between a word and the code next to it. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
const BREAKS = String.raw`\s,;!?"\x60“”„«»()[\]{}<>|¿¡。、，；：！？（）「」『』【】—…`;
const WORD = new RegExp(
  String.raw`[a-z]{2,8}://[^\s"<>)\]${UNSPACED}]+|[${UNSPACED}]+|(?:[^${BREAKS}${UNSPACED}]|(?<=\d),(?=\d{3}\b))+(?:\(\))?`,
  'gu',
);

const OPENERS = "'‘*:=+";
const CLOSERS = "'’*:=.,;!?-/";
const POSSESSIVE = /['’]s$/;
const SUBSTANCE = /[\p{L}\p{N}]/u;
const NOT_ASCII = /[^ -~]/;
const DASHES = /[‐-–−]/g;

export function splitWords(query: string): Word[] {
  const words: Word[] = [];
  WORD.lastIndex = 0;
  for (let match = WORD.exec(query); match; match = WORD.exec(query)) {
    let [start, end] = [match.index, WORD.lastIndex];
    while (start < end && OPENERS.includes(query[start]!)) start++;
    while (start < end && CLOSERS.includes(query[end - 1]!)) end--;
    if (POSSESSIVE.test(query.slice(start, end))) end -= 2;
    const typed = query.slice(start, end);
    const text = NOT_ASCII.test(typed) ? typed.normalize('NFKC').replace(DASHES, '-') : typed;
    if (SUBSTANCE.test(text)) words.push({ text, lower: text.toLowerCase(), start, end });
  }
  return words;
}
