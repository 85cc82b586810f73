import type { Span } from '@hybrid/core';
import type { KeywordQuery } from '../query/parse.ts';
import { readQuery } from '../query/words.ts';
import type { Corpus } from './corpus.ts';

/** A match in a text. Matches of the same part of the query have the same `source`. */
export interface Mark extends Span {
  source: object;
  weight: number;
}

interface Pattern {
  terms: readonly number[];
  source: object;
  weight: number;
}

const patternsByQuery = new WeakMap<KeywordQuery, Map<number, Pattern[]>>();

/** What a query matches, by first term. */
function patternsOf(query: KeywordQuery): Map<number, Pattern[]> {
  const byTerm = patternsByQuery.get(query) ?? new Map<number, Pattern[]>();
  if (patternsByQuery.has(query)) return byTerm;
  patternsByQuery.set(query, byTerm);
  const add = (terms: readonly number[], source: object, weight: number): void => {
    if (terms.includes(-1)) return;
    const pattern = { terms, source, weight };
    if (!byTerm.get(terms[0]!)?.push(pattern)) byTerm.set(terms[0]!, [pattern]);
  };
  for (const clause of query.clauses.terms) add([clause.term], clause, clause.idf * clause.boost);
  for (const expansion of query.expansions) {
    for (const { sequence } of expansion.alternatives) add(sequence.terms, expansion, expansion.weight);
  }
  for (const phrase of query.demands?.phrases ?? []) add(phrase.terms, phrase, phrase.terms.length);
  return byTerm;
}

/** Every match of a query in the text of an indexed document, by start. They may overlap. */
export function marksIn(corpus: Corpus, query: KeywordQuery, text: string): Mark[] {
  const patterns = patternsOf(query);
  if (patterns.size === 0) return [];
  const { words, overlays } = readQuery(corpus, text);
  // Where the query has two glyphs in a row, one alone is mostly a part of some other word.
  const lone = (at: number): boolean => !query.words[at - 1]?.glyph && !query.words[at + 1]?.glyph;
  const loneGlyphs = new Set(query.words.filter((word, at) => word.glyph && lone(at)).map(({ term }) => term));
  const [marks, glyphMarks]: [Mark[], Mark[]] = [[], []];
  words.forEach(({ term, start, glyph }, at) => {
    for (const { terms, source, weight } of patterns.get(term) ?? []) {
      if (!terms.every((wanted, i) => words[at + i]?.term === wanted)) continue;
      const weak = glyph && terms.length === 1 && !loneGlyphs.has(term);
      (weak ? glyphMarks : marks).push({ start, end: words[at + terms.length - 1]!.end, source, weight });
    }
  });
  for (const { term, start, end } of overlays) {
    for (const { terms, source, weight } of patterns.get(term) ?? []) {
      if (terms.length === 1) marks.push({ start, end, source, weight });
    }
  }
  return (marks.length > 0 ? marks : glyphMarks).sort((a, b) => a.start - b.start);
}

/** Joins the marks that touch or overlap. */
export function joined(marks: readonly Span[]): Span[] {
  const spans: Span[] = [];
  for (const { start, end } of marks) {
    const last = spans.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else spans.push({ start, end });
  }
  return spans;
}
