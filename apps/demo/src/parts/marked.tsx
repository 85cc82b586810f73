import type { Span } from '@hybrid/search';
import type { ComponentChild } from 'preact';

interface Props {
  text: string;
  /** In order. They count from `offset` characters before `text`. */
  spans?: readonly Span[] | undefined;
  offset?: number;
}

/** Text with some stretches marked. Every piece is a text node, so nothing in it is read as markup. */
export function Marked({ text, spans = [], offset = 0 }: Props) {
  const pieces: ComponentChild[] = [];
  let at = 0;
  for (const span of spans) {
    const [start, end] = [Math.max(at, span.start - offset), span.end - offset];
    if (end <= start) continue;
    pieces.push(text.slice(at, start), <mark>{text.slice(start, end)}</mark>);
    at = end;
  }
  return <>{[...pieces, text.slice(at)]}</>;
}
