import type { Document, ScorePart, Span } from '@hybrid/core';
import type { Hit, Passage } from '@hybrid/search';
import { shownPath } from '../indexes/documents.ts';
import { harmless, paint, wrapped } from './text.ts';

const INDENT = '    ';

/** Of a title, which may be any length. */
const LONGEST_HEADING = 160;

/** One hit: its title, where it is, the text that matched and, if asked for, how its score adds up. */
export function hitLines(hit: Hit, rank: number, root: string): string[] {
  const { document, snippet, passages = snippet ? [snippet] : [], explanation } = hit;
  const heading = headingOf(hit);
  const place = paint('place', harmless(placeOf(document, root)));
  const lead = `${rank}.`.padEnd(INDENT.length - 1);
  return [
    ...(heading ? [`${lead} ${heading}`, INDENT + place] : [`${lead} ${place}`]),
    ...passages.flatMap((passage) => wrapped(passageText(passage, document), INDENT)),
    ...(explanation ? [`${INDENT}${paint('quiet', 'id')} ${harmless(hit.id)}`, ...partLines(explanation, INDENT)] : []),
  ];
}

function headingOf({ document: { title = '' }, highlights }: Hit): string {
  const text = title.length > LONGEST_HEADING ? `${title.slice(0, LONGEST_HEADING)}…` : title;
  return marked(text, highlights?.title ?? [], 0, (plain) => paint('heading', plain));
}

/** `path:line`, which terminals and editors open at that line. */
function placeOf({ id, source, location: { line, page, sheet } = {} }: Document, root: string): string {
  if (source === undefined) return id;
  const path = shownPath(source, root) + (line === undefined ? '' : `:${line}`);
  return path + (page === undefined ? '' : `, page ${page}`) + (sheet === undefined ? '' : `, sheet ${sheet}`);
}

function passageText({ text, start, end, highlights }: Passage, document: Document): string {
  const gap = (skipped: string): string => (skipped.trim() ? paint('quiet', '…') : '');
  return `${gap(document.text.slice(0, start))} ${marked(text, highlights, start)} ${gap(document.text.slice(end))}`;
}

/** `spans` are in order, and count from `offset` characters before `text`. */
function marked(text: string, spans: readonly Span[], offset: number, plain = (rest: string): string => rest): string {
  let [result, at] = ['', 0];
  for (const span of spans) {
    const [start, end] = [Math.max(at, span.start - offset), span.end - offset];
    if (end <= start) continue;
    result += plain(harmless(text.slice(at, start))) + paint('match', harmless(text.slice(start, end)));
    at = end;
  }
  return result + plain(harmless(text.slice(at)));
}

function partLines({ label, value, inputs = {}, parts = [] }: ScorePart, indent: string): string[] {
  const figures = Object.entries(inputs).map(([name, figure]) => `${name} ${+figure.toFixed(3)}`);
  const line = `${indent}${value.toFixed(4)} ${harmless(label)}  ${paint('quiet', harmless(figures.join(', ')))}`;
  return [line.trimEnd(), ...parts.flatMap((part) => partLines(part, `${indent}  `))];
}
