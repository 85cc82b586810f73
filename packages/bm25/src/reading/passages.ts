import type { Span } from '@hybrid/core';
import { excerpt } from '@hybrid/text';
import type { Mark } from './highlight.ts';

/** A second match of the same word adds this share of the first. */
const REPEAT_SHARE = 0.1;

/** A passage keeps this share of its length for what leads up to the matches and follows them. */
const CONTEXT_SHARE = 0.2;

/** The stretches of about `length` characters that hold the weightiest marks, best first and without overlap. */
export function bestPassages(
  text: string,
  marks: readonly Mark[],
  { limit, length }: { limit: number; length: number },
): (Span & { score: number })[] {
  const clusters = clustersOf(marks, length * (1 - CONTEXT_SHARE)).sort(
    (a, b) => b.score - a.score || a.start - b.start,
  );
  const passages: (Span & { score: number })[] = [];
  for (const cluster of clusters) {
    if (passages.length === limit) break;
    if (passages.some(({ start, end }) => start < cluster.end && cluster.start < end)) continue;
    const room = {
      start: passages.reduce((from, { end }) => (end <= cluster.start ? Math.max(from, end) : from), 0),
      end: passages.reduce((to, { start }) => (start >= cluster.end ? Math.min(to, start) : to), text.length),
    };
    passages.push({ ...excerpt(text, cluster, length, room), score: cluster.score });
  }
  return passages;
}

/** For each mark: the marks from it on that fit in `length`, and their worth. */
function clustersOf(marks: readonly Mark[], length: number): (Span & { score: number })[] {
  const counts = new Map<object, number>();
  let [next, score] = [0, 0];
  const worth = ({ source, weight }: Mark): number => (counts.get(source) ? weight * REPEAT_SHARE : weight);
  return marks.map((first, i) => {
    for (; next < marks.length && (next === i || marks[next]!.end - first.start <= length); next++) {
      score += worth(marks[next]!);
      counts.set(marks[next]!.source, (counts.get(marks[next]!.source) ?? 0) + 1);
    }
    // Rounding keeps the drift of a running sum from deciding between equal clusters.
    const cluster = { start: first.start, end: Math.max(first.end, marks[next - 1]!.end), score: Math.fround(score) };
    counts.set(first.source, counts.get(first.source)! - 1);
    score -= worth(first);
    return cluster;
  });
}
