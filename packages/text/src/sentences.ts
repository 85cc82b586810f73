import type { Span } from '@hybrid/core';

/**
 * Where a sentence may end: at closing punctuation that white space follows, at the punctuation of scripts that put no
 * space after it, at an empty line, or before a line that starts a list item or a heading.
 */
const ENDING =
  /(?<![.!?…؟।])[.!?…؟।]+["'”’»)\]]*(?=\s)|[。！？]+[」』”’）]*|\n(?=[ \t\r]*\n|[ \t]*(?:[-*•]|#{1,6}|\d{1,3}[.)])[ \t])/g;

/** An initial, a list's number, or a short form that is seldom last in its sentence. */
const ABBREVIATION = /(?:(?:^|[\s(.])(?:\p{Lu}|Mrs?|Ms|Dr|Prof|St|No|Figs?|Eq|vs|cf|al|e\.g|i\.e)|(?:^|\n) *\d{1,3})$/u;
const LONGEST_ABBREVIATION = 8;
const LOWER_CASE_NEXT = /[ \t]*(?:\r?\n[ \t]*)?\p{Ll}/uy;

function endsSentence(text: string, start: number, end: number): boolean {
  if (text[start] !== '.') return true;
  const before = text.slice(Math.max(0, start - LONGEST_ABBREVIATION), start);
  if (ABBREVIATION.test(start > LONGEST_ABBREVIATION ? `_${before}` : before)) return false;
  LOWER_CASE_NEXT.lastIndex = end;
  // Text that is all in lower case still has sentences, and there a stop follows a space or a whole word.
  return !LOWER_CASE_NEXT.test(text) || /(?:\s|\p{L}{5})$/u.test(before);
}

/** The sentences of `text` in order, without the white space around them. Nothing else is left out. */
export function sentences(text: string): Span[] {
  const spans: Span[] = [];
  let from = 0;
  const cut = (to: number): void => {
    const piece = text.slice(from, to);
    const start = to - piece.trimStart().length;
    if (start < to) spans.push({ start, end: from + piece.trimEnd().length });
    from = to;
  };
  for (const { index, 0: ending } of text.matchAll(ENDING)) {
    if (endsSentence(text, index, index + ending.length)) cut(index + ending.length);
  }
  cut(text.length);
  return spans;
}
