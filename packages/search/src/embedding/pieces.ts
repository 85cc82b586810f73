import type { Embedder, Span } from '@hybrid/core';
import { sentences } from '@hybrid/text';
import type { Reading } from './reading.ts';

/** For an embedder that does not state its window: about 250 tokens of English, which nearly every model takes. */
const DEFAULT_WINDOW_CHARACTERS = 1000;

/** A longer lead would crowd the text out of each piece, so it gets pieces of its own. */
const LONGEST_LEAD = 300;

/** One input for the model, and the stretch of the document's text that it stands for. */
export interface PlannedPiece extends Span {
  input: string;
}

/** Cuts a reading into inputs that each fit the model's window, so that no text goes unseen. */
export async function planPieces(reading: Reading, embedder: Embedder, signal?: AbortSignal): Promise<PlannedPiece[]> {
  const cut = async (text: string, lead: string): Promise<PlannedPiece[]> => {
    const room = (embedder.windowCharacters ?? DEFAULT_WINDOW_CHARACTERS) - lead.length;
    const spans = embedder.split ? await embedder.split(text, { lead, signal }) : packSentences(text, room);
    return spans
      .filter(({ start, end }) => text.slice(start, end).trim() !== '')
      .map(({ start, end }) => ({ start, end, input: lead + text.slice(start, end) }));
  };
  const { lead, text } = reading;
  if (lead === '') return cut(text, '');
  const longest = Math.min(LONGEST_LEAD, (embedder.windowCharacters ?? Infinity) / 3);
  if (lead.length <= longest && text.trim() !== '') return cut(text, `${lead}\n`);
  const ofLead = (await cut(lead, '')).map(({ input }) => ({ start: 0, end: 0, input }));
  return ofLead.concat(await cut(text, ''));
}

/** Spans of at most `room` characters that end with a sentence where one fits, and else between words. */
function packSentences(text: string, room: number): Span[] {
  if (text.length <= room) return [{ start: 0, end: text.length }];
  const breaks = sentences(text).map((sentence) => sentence.start);
  const spans: Span[] = [];
  for (let start = 0, next = 0; start < text.length;) {
    let end = start;
    while (next < breaks.length && breaks[next]! <= start + room) end = breaks[next++]!;
    if (text.length <= start + room) end = text.length;
    else if (end <= start) end = start + lastBreakIn(text.slice(start, start + room + 2), room);
    spans.push({ start, end });
    start = end;
  }
  return spans;
}

/** The last space within `room`, or failing that the last boundary between whole characters. */
function lastBreakIn(text: string, room: number): number {
  const space = text.lastIndexOf(' ', room - 1);
  if (space > 0) return space + 1;
  return new Intl.Segmenter().segment(text).containing(room)!.index || room;
}
