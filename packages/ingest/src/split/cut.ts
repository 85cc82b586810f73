import { cutAt } from '@hybrid/core';

const LINE_ENDS = [/\n[ \t\r]*\n/g, /\n/g];
const SENTENCE_END =
  /[.!?…؟।]["'”’)\]]*\s+(?![\p{Ll}\s])|[。！？][」』”）]*(?!\p{M})|\n(?=[ \t]*(?:[-*+•]|\d+[.)])\s)/gu;
/** A mark or a joiner after a space belongs to that space. */
const WORD_END = /\s(?![\p{M}\u200d])/gu;

/** How far past a cut the text can decide whether it is a boundary. The longest emoji have 15 UTF-16 units. */
const LOOK_AHEAD = 16;

let graphemes: Intl.Segmenter | undefined;

/**
 * Where to end a piece that starts at `start` and may run to `limit`. It takes the best kind of boundary that leaves
 * the piece at least half full, and failing all of them the last whole character.
 */
export function cutBefore(text: string, start: number, limit: number, lined: boolean): number {
  const room = limit - start;
  const window = text.slice(start, limit + LOOK_AHEAD);
  for (const boundary of lined ? [...LINE_ENDS, WORD_END] : [SENTENCE_END, ...LINE_ENDS, WORD_END]) {
    const end = lastEnd(window, boundary, room >> 1, room);
    if (end > 0) return start + end;
  }
  // A long address or hash is worth a short piece before it.
  const wordEnd = lastEnd(window, WORD_END, 1, room);
  if (wordEnd > 0) return start + wordEnd;
  graphemes ??= new Intl.Segmenter('und', { granularity: 'grapheme' });
  const { index } = graphemes.segment(window).containing(room)!;
  // A letter under a pile of marks can fill the whole piece. It is then cut between two of them.
  return index > 0 ? start + index : cutAt(text, limit);
}

function lastEnd(window: string, boundary: RegExp, from: number, to: number): number {
  let end = 0;
  boundary.lastIndex = from;
  while (boundary.test(window) && boundary.lastIndex <= to) end = boundary.lastIndex;
  return end;
}
