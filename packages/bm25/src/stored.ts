import { type Document, invalidOption, type Metadata, type Span } from '@hybrid/core';
import { excerpt } from '@hybrid/text';
import type { KeywordQuery } from './query/parse.ts';
import type { KeywordReader } from './reader.ts';

/** The parts of a document that `store` names. */
export type Stored<M extends object = Metadata> = Partial<Pick<Document<Partial<M>>, 'title' | 'text' | 'metadata'>>;

/** A stretch of a document's text. Its own offsets and those of its highlights all count from the start of that text. */
export interface Snippet extends Span {
  text: string;
  highlights: Span[];
}

/** About two lines of a results page. */
export const SNIPPET_LENGTH = 240;

const METADATA = 'metadata.';

export function checkStore(store: unknown): string[] {
  const isName = (name: unknown): boolean =>
    typeof name === 'string' && /^(?:title|text|metadata(?:\.[^.]+)?)$/.test(name);
  if (Array.isArray(store) && store.every(isName)) return [...store];
  throw invalidOption('store', store, 'a list of "title", "text", "metadata" or "metadata.<key>"');
}

/** A copy of the named parts. */
export function storedParts({ title, text, metadata }: Document<object>, names: readonly string[]): Stored {
  const wanted = Object.entries(metadata ?? {}).filter(
    ([key]) => names.includes('metadata') || names.includes(METADATA + key),
  );
  return {
    ...(title !== undefined && names.includes('title') && { title }),
    ...(names.includes('text') && { text }),
    ...(wanted.length > 0 && { metadata: structuredClone(Object.fromEntries(wanted)) }),
  };
}

/** The matches in a hit's stored title and text, and the best stretch of that text. */
export function highlighted(
  reader: KeywordReader,
  query: KeywordQuery,
  { title, text }: Stored<object>,
): { highlights: { title?: Span[]; text?: Span[] }; snippet?: Snippet } {
  const highlights = title === undefined ? {} : { title: reader.highlight(query, title) };
  if (text === undefined) return { highlights };
  const spans = reader.highlight(query, text);
  const [best] = reader.passages(query, text, { limit: 1, length: SNIPPET_LENGTH });
  const span = best ?? excerpt(text, { start: 0, end: 0 }, SNIPPET_LENGTH);
  return { highlights: { ...highlights, text: spans }, snippet: snippetOf(text, span, spans) };
}

/** A stretch of a text, with those of the text's highlights that fall in it. */
export function snippetOf(text: string, { start, end }: Span, highlights: readonly Span[]): Snippet {
  const inside = highlights.filter((span) => span.start < end && span.end > start);
  const clipped = inside.map((span) => ({ start: Math.max(start, span.start), end: Math.min(end, span.end) }));
  return { start, end, text: text.slice(start, end), highlights: clipped };
}
