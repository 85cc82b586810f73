import type { Span } from '@hybrid/core';

/** Counts the tokens of a text, and may stop once it has passed `limit`. */
export type TokenCounter = (text: string, limit: number) => number;

/**
 * Places to cut, best first. A cut's cost is how far from the ideal size, as a share of the room, a piece may stray
 * to avoid it. The values only order the choices: a paragraph's end is worth a little unevenness, a sentence's more.
 */
const SEPARATORS = [
  { cost: 0.2, pattern: /[.!?…؟।]["'”’)\]]{0,3}\s+|[。！？][」』”）]{0,3}\s*|\n[^\S\n]*\n\s*/g },
  { cost: 0.35, pattern: /\n\s*/g },
  { cost: 0.5, pattern: /\s+|[，、；]/g },
];
const PARAGRAPH_COST = 0;
const MID_WORD_COST = 0.8;

/** What would join the character before it. */
const CONTINUATION = /^[\p{M}\p{Grapheme_Extend}\p{Emoji_Modifier}\p{Join_Control}\u0e33\u0eb3]/u;

/** A stretch that stays whole. `cost` is that of cutting after it. */
interface Unit {
  end: number;
  tokens: number;
  cost: number;
}

/**
 * Cuts `text` into consecutive spans of similar size, each at most `room` tokens more than `lead` alone when it
 * follows `lead`.
 */
export function split(text: string, lead: string, room: number, count: TokenCounter): Span[] {
  const limit = count(lead, Infinity) + room;
  const fits = (start: number, end: number): boolean => count(lead + text.slice(start, end), limit) <= limit;
  if (fits(0, text.length)) return [{ start: 0, end: text.length }];

  // With no unit over half the room, there is always a cut near the ideal one.
  const units = unitsOf(text, room / 2, count);
  let remaining = units.reduce((sum, unit) => sum + unit.tokens, 0);
  const spans: Span[] = [];
  for (let first = 0, start = 0; first < units.length;) {
    let last =
      remaining <= room ? units.length - 1 : bestCut(units, first, room, remaining / Math.ceil(remaining / room));
    // Units were counted apart, and a tokenizer can make more of them together.
    if (!fits(start, units[last]!.end)) last = shortened(first, last, (unit) => fits(start, units[unit]!.end));
    spans.push({ start, end: units[last]!.end });
    start = units[last]!.end;
    while (first <= last) remaining -= units[first++]!.tokens;
  }
  return spans;
}

/** The last unit of the piece that starts at `first`. */
function bestCut(units: Unit[], first: number, room: number, ideal: number): number {
  let [best, lowestCost] = [first, Infinity];
  for (let last = first, size = 0; last < units.length; last++) {
    size += units[last]!.tokens;
    if (size > room) break;
    const cost = Math.abs(size - ideal) / room + units[last]!.cost;
    if (cost <= lowestCost) [best, lowestCost] = [last, cost];
  }
  return best;
}

/** Gives up a third of a piece at a time until it fits, which leaves the next piece more than a scrap. */
function shortened(first: number, last: number, fitsUpTo: (unit: number) => boolean): number {
  const shorter = first + Math.floor(((last - first) * 2) / 3);
  return shorter === first || fitsUpTo(shorter) ? shorter : shortened(first, shorter, fitsUpTo);
}

/** Sentences, with those of more than `largest` tokens broken into lines, then words, then halves. */
function unitsOf(text: string, largest: number, count: TokenCounter): Unit[] {
  const units: Unit[] = [];
  const characters = new Intl.Segmenter('en', { granularity: 'grapheme' });

  function add(start: number, end: number, cost: number, level: number): void {
    const stretch = text.slice(start, end);
    const tokens = count(stretch, largest);
    if (tokens <= largest) units.push({ end, tokens, cost });
    else if (level < SEPARATORS.length) addParts(start, end, cost, level);
    else {
      const middle = characters.segment(stretch).containing(stretch.length >>> 1)!;
      const cut = start + (middle.index || middle.segment.length);
      if (cut === end) return void units.push({ end, tokens, cost });
      add(start, cut, MID_WORD_COST, level);
      add(cut, end, cost, level);
    }
  }

  function addParts(start: number, end: number, lastCost: number, level: number): void {
    const { pattern, cost } = SEPARATORS[level]!;
    let from = start;
    for (const { index, 0: separator } of text.slice(start, end).matchAll(pattern)) {
      const cut = start + index + separator.length;
      if (cut === end || CONTINUATION.test(text.slice(cut, cut + 2))) continue;
      const endsParagraph = separator.indexOf('\n') !== separator.lastIndexOf('\n');
      add(from, cut, endsParagraph ? PARAGRAPH_COST : cost, level + 1);
      from = cut;
    }
    add(from, end, lastCost, level + 1);
  }

  addParts(0, text.length, PARAGRAPH_COST, 0);
  return units;
}
