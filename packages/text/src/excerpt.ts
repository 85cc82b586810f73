import type { Span } from '@hybrid/core';
import { sentences } from './sentences.ts';

/** A cut moves this far at most to reach a space. Text without spaces is cut between characters. */
const LONGEST_WORD = 24;

const SHORTEST_SENTENCE = 24;

const CONTINUES_CHARACTER = /[\udc00-\udfff]|\p{M}|\u200d|\p{Emoji_Modifier}/u;

/**
 * A stretch of at most `length` characters around `core`, and within `room`. It starts with the sentence that `core`
 * is in if that fits, ends with a sentence if one ends late enough, and otherwise ends between words.
 */
export function excerpt(text: string, core: Span, length: number, room: Span = { start: 0, end: text.length }): Span {
  const spare = Math.max(0, length - (core.end - core.start));
  const [from, to] = [Math.max(room.start, core.start - spare), Math.min(room.end, core.end + spare)];
  // A little more is read on each side, so that the edge of the slice is not taken for the edge of a sentence.
  const offset = Math.max(room.start, from - LONGEST_WORD);
  const spans = sentences(text.slice(offset, Math.min(room.end, to + LONGEST_WORD)));
  const starts = spans.map(({ start }) => start + offset).filter((start) => start >= from && start <= core.start);
  // A sentence that has barely begun, such as a code in a list, says little without the one before.
  const leadIn = starts.find((start) => core.start - start <= spare / 3) ?? starts.at(-1);
  const terse = spans.some(({ start, end }) => start + offset === starts.at(-1) && end - start < SHORTEST_SENTENCE);
  const fits = room.end - from <= length ? starts[0] : terse ? leadIn : starts.at(-1);
  const start = fits ?? cutNear(text, Math.max(from, core.start - Math.floor(spare / 3)), core.start);
  const last = Math.max(core.end, Math.min(room.end, start + length));
  const sentenceEnd = spans.map(({ end }) => end + offset).findLast((end) => end >= core.end && end <= last);
  const whole = sentenceEnd !== undefined && (last === room.end ? false : sentenceEnd - start >= length / 2);
  const end = whole ? sentenceEnd : last === room.end ? last : cutNear(text, last, core.end);
  return { start, end: Math.max(core.end, start + text.slice(start, end).trimEnd().length) };
}

/** The first place from `at` toward `limit` that follows a space, or failing that is between whole characters. */
function cutNear(text: string, at: number, limit: number): number {
  const step = Math.sign(limit - at);
  for (let cut = at; cut !== limit && Math.abs(cut - at) < LONGEST_WORD; cut += step) {
    if (/\s/.test(text[cut - 1] ?? ' ') && !/\s/.test(text[cut] ?? '')) return cut;
  }
  if (Math.abs(limit - at) < LONGEST_WORD) return limit;
  let cut = at;
  const inside = (): boolean =>
    text[cut - 1] === '\u200d' || CONTINUES_CHARACTER.test(String.fromCodePoint(text.codePointAt(cut) ?? 0));
  while (cut !== limit && inside()) cut += step;
  return cut;
}
