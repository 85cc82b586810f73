import type { Span } from '@hybrid/core';

/** A stretch of text that is best kept whole: a paragraph, a heading, a table or some code. */
export interface Block extends Span {
  /** Ends every open heading of this level or deeper. 1 is the outermost. */
  level?: number;
  /** With a `level`, opens a heading. */
  heading?: string;
  /** Code and tables are cut between lines, where prose is cut between sentences. */
  lined?: boolean;
  /** A section never runs from one page to the next. */
  page?: number;
}

export interface Line extends Span {
  text: string;
}

/** The lines from offset `from` on, without their line ends. */
export function* linesOf(text: string, from = 0): Iterable<Line> {
  const lineEnd = /\r\n?|\n|$/g;
  for (let start = from; start < text.length; start = lineEnd.lastIndex) {
    lineEnd.lastIndex = start;
    const end = lineEnd.exec(text)!.index;
    yield { start, end, text: text.slice(start, end) };
  }
}

/** Gives the line, from 1, of each offset. The offsets must not descend. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let at = 0;
  return (offset) => {
    for (; at < offset; at++) {
      const unit = text.charCodeAt(at);
      if (unit === 10 || (unit === 13 && text[at + 1] !== '\n')) line++;
    }
    return line;
  };
}
