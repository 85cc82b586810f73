import type { Document, Span } from '@hybrid/core';
import { excerpt } from '@hybrid/text';
import { totalIdf } from '../ranking/legs.ts';
import type { SearchRun } from '../ranking/search-run.ts';

/** A paragraph: enough to cite, and to answer from. */
export const PASSAGE_LENGTH = 600;

/** Keyword passages are found this many times over, so that meaning can choose among them. */
const SHORTLIST = 3;

/** The stretches of a document that answer the query best, by its words and by meaning, best first. There is at least one. */
export async function bestSpans(
  run: SearchRun,
  { id, text }: Document,
  limit: number,
  length: number,
): Promise<Span[]> {
  const { keyword, vector } = run.retrieval;
  const pieces = run.vector && text.length > length ? await vector.pieces(run.vector, id) : [];
  const matched = keyword.passages(text, { limit: pieces.length > 1 ? limit * SHORTLIST : limit, length });
  const bestCosine = pieces.reduce((best, { score }) => Math.max(best, score), Number.MIN_VALUE);
  const meaning = (at: number): number =>
    (pieces.find(({ start, end }) => start <= at && at < end)?.score ?? 0) / bestCosine;
  // A passage with a small part of the query's words must not outrank the piece that the model found.
  const fullMarks = Math.max(matched[0]?.score ?? 0, totalIdf(run)) || 1;
  const nearest = pieces.filter(({ start, end }) => end > start).sort((a, b) => b.score - a.score);
  const offered = [
    ...matched.map((span) => ({ span, score: span.score / fullMarks + meaning((span.start + span.end) / 2) })),
    ...nearest
      .slice(0, limit)
      .map((piece) => ({ span: opening(text, piece, length), score: piece.score / bestCosine })),
  ].sort((a, b) => b.score - a.score);

  const spans: Span[] = [];
  for (const { span } of offered) {
    if (spans.length < limit && !spans.some(({ start, end }) => start < span.end && span.start < end)) spans.push(span);
  }
  return spans.length > 0 ? spans : [opening(text, { start: 0, end: text.length }, length)];
}

/** Nothing says where in a piece its meaning lies, so a passage has all of it, and a snippet its start. */
function opening(text: string, piece: Span, length: number): Span {
  const start = piece.end - text.slice(piece.start, piece.end).trimStart().length;
  const whole = length >= PASSAGE_LENGTH && piece.end - start <= PASSAGE_LENGTH * SHORTLIST;
  return excerpt(text, { start, end: start }, whole ? piece.end - start : length, { start, end: piece.end });
}
