import type { RetrievedHit } from './contracts/retrieval.ts';

/** In characters: about 1,000 tokens. */
const LONGEST_EXCERPT = 4000;

/** How many passages to ask a search for, so that `excerptText` has enough. */
export const EXCERPT_PASSAGES = 4;

/** What a language model is shown of a hit: its text, or if that is long, its best passages in reading order. */
export function excerptText({ document: { text }, passages = [] }: RetrievedHit<object>): string {
  if (text.length <= LONGEST_EXCERPT) return text;
  const best = passages.toSorted((a, b) => a.start - b.start).map((passage) => passage.text);
  const joined = best.join(' … ') || text;
  return joined.slice(0, cutAt(joined, LONGEST_EXCERPT));
}

/** `at`, or one less if that is the middle of a character. */
export const cutAt = (text: string, at: number): number => (text.codePointAt(at - 1)! > 0xffff ? at - 1 : at);
