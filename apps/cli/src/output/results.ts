import { type FacetCount, quote } from '@hybrid/core';
import type { SearchResult } from '@hybrid/search';
import { hitLines } from './hits.ts';
import { print, tell } from './print.ts';
import { counted, harmless, paint, table, wrapped } from './text.ts';

export interface ResultView {
  /** The folder that sources are named from. */
  root: string;
  offset: number;
  explain: boolean;
}

export function printResult(result: SearchResult, { root, offset, explain }: ResultView): void {
  const { hits, count, facets = {} } = result;
  const blocks = [
    ...(explain ? [routeLines(result)] : []),
    ...hits.map((hit, i) => hitLines(hit, offset + i + 1, root)),
    ...Object.entries(facets).map(([field, counts]) => facetLines(field, counts)),
    ...(count === undefined ? [] : [[counted(count, 'match', 'matches')]]),
  ];
  print(blocks.flatMap((block, i) => (i > 0 ? ['', ...block] : block)));
  const notes = notesOn(result);
  if (notes.length > 0) tell((blocks.length > 0 ? '\n' : '') + notes.map(harmless).join('\n'));
}

function routeLines({ route: { strategy, weights, reason }, timings = {} }: SearchResult): string[] {
  const times = Object.entries(timings).map(([stage, time]) => `${stage} ${time.toFixed(1)} ms`);
  return [
    `${paint('heading', `Route: ${strategy}`)} (keywords ${+weights[0].toFixed(2)}, vectors ${+weights[1].toFixed(2)})`,
    ...wrapped(harmless(reason), ''),
    ...wrapped(paint('quiet', times.join(', ')), ''),
  ];
}

function facetLines(field: string, counts: FacetCount[]): string[] {
  const shown = (value: unknown): string => (value instanceof Date ? value.toISOString() : String(value));
  const label = ({ value, from, to }: FacetCount): string => {
    if (value !== undefined) return shown(value);
    return [from !== undefined && `from ${shown(from)}`, to !== undefined && `below ${shown(to)}`]
      .filter(Boolean)
      .join(', ');
  };
  const rows = counts.map((entry) => [`    ${harmless(label(entry))}`, entry.count.toLocaleString('en')]);
  return [paint('heading', harmless(field)), ...table(rows)];
}

/** What the reader should know before trusting the hits. */
function notesOn({
  hits,
  count,
  route,
  weak,
  degraded,
  embedded,
  corrections = [],
  suggestion,
}: SearchResult): string[] {
  const notes: string[] = [];
  if (hits.length === 0 && count === undefined) notes.push('No hits.');
  else if (weak && hits.length > 0) notes.push('Nothing matched well. These are only the nearest hits.');
  for (const { text, found, kind, nearest } of route.identifiers) {
    if (found !== false || kind === 'acronym') continue;
    notes.push(`${quote(text)} was not found.${nearest ? ` The nearest: ${nearest.join(', ')}.` : ''}`);
  }
  if (suggestion) notes.push(`Did you mean ${quote(suggestion)}?`);
  else for (const { from, to } of corrections) notes.push(`Also searched for ${quote(to)}, for ${quote(from)}.`);
  if (degraded) notes.push(`The search went on without its model. ${degraded}`);
  if (embedded) notes.push(embeddingNote(embedded.done, embedded.total));
  return notes;
}

export function embeddingNote(done: number, total: number): string {
  const share = `${done.toLocaleString('en')} of ${counted(total, 'document')}`;
  return `${share} can be found by meaning so far. \`hybrid index\` embeds the rest.`;
}
