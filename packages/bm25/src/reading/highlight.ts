import type { Span } from '@hybrid/core';
import { TOKEN, TokenBuffer } from '@hybrid/text';
import type { KeywordQuery } from '../query/parse.ts';
import type { Corpus } from './corpus.ts';
import { advance, bordersOf } from './sequences.ts';

/** A match in a text. Matches of the same part of the query have the same `source`. */
export interface Mark extends Span {
  source: object;
  weight: number;
}

interface Pattern {
  terms: readonly number[];
  borders: readonly number[];
  source: object;
  weight: number;
}

const NONE: readonly Pattern[] = [];

const patternsByQuery = new WeakMap<KeywordQuery, Map<number, Pattern[]>>();

/** What a query matches, by first term. */
function patternsOf(query: KeywordQuery): Map<number, Pattern[]> {
  const byTerm = patternsByQuery.get(query) ?? new Map<number, Pattern[]>();
  if (patternsByQuery.has(query)) return byTerm;
  patternsByQuery.set(query, byTerm);
  const add = (terms: readonly number[], source: object, weight: number): void => {
    if (terms.includes(-1)) return;
    const pattern = { terms, borders: bordersOf(terms), source, weight };
    if (!byTerm.get(terms[0]!)?.push(pattern)) byTerm.set(terms[0]!, [pattern]);
  };
  for (const clause of query.clauses.terms) add([clause.term], clause, clause.idf * clause.boost);
  for (const expansion of query.expansions) {
    for (const { sequence } of expansion.alternatives) add(sequence.terms, expansion, expansion.weight);
  }
  for (const phrase of query.demands?.phrases ?? []) add(phrase.terms, phrase, phrase.terms.length);
  return byTerm;
}

const scanned = new TokenBuffer();

/** A hit's text is asked about for its highlights, its snippet and its passages in turn. */
const latestByQuery = new WeakMap<KeywordQuery, { text: string; marks: Mark[] }>();

/** Every match of a query in the text of an indexed document, by start. They may overlap. */
export function marksIn(corpus: Corpus, query: KeywordQuery, text: string): readonly Mark[] {
  const latest = latestByQuery.get(query);
  if (latest?.text === text) return latest.marks;
  const marks = findMarks(corpus, query, text);
  latestByQuery.set(query, { text, marks });
  return marks;
}

function findMarks({ vocabulary }: Corpus, query: KeywordQuery, text: string): Mark[] {
  const patterns = patternsOf(query);
  if (patterns.size === 0) return [];
  // Where the query has two glyphs in a row, one alone is mostly a part of some other word.
  const lone = (at: number): boolean => !query.words[at - 1]?.glyph && !query.words[at + 1]?.glyph;
  const loneGlyphs = new Set(query.words.filter((word, at) => word.glyph && lone(at)).map(({ term }) => term));
  const [marks, glyphMarks]: [Mark[], Mark[]] = [[], []];
  vocabulary.analyzer.scan(text, scanned);
  const wordStarts = new Int32Array(scanned.count);
  // The patterns of several terms that the latest words have begun, with how much of each is matched.
  const begun = new Map<Pattern, number>();
  for (let i = 0, words = 0; i < scanned.count; i++) {
    const [kind, start, end] = [scanned.kind(i), scanned.start(i), scanned.end(i)];
    const entry = vocabulary.findBytes(scanned.bytes, scanned.from(i), scanned.to(i));
    const term = entry >= 0 ? vocabulary.terms[entry]! : vocabulary.termOf(scanned.text(i));
    for (const pattern of patterns.get(term) ?? NONE) {
      const { terms, source, weight } = pattern;
      const weak = kind === TOKEN.glyph && !loneGlyphs.has(term);
      if (terms.length === 1) (weak ? glyphMarks : marks).push({ start, end, source, weight });
      else if (kind <= TOKEN.glyph && !begun.has(pattern)) begun.set(pattern, 0);
    }
    if (kind > TOKEN.glyph) continue;
    wordStarts[words++] = start;
    for (const [pattern, before] of begun) {
      const { terms, borders, source, weight } = pattern;
      const matched = advance(terms, borders, before, term);
      if (matched === terms.length) marks.push({ start: wordStarts[words - matched]!, end, source, weight });
      if (matched > 0) begun.set(pattern, matched);
      else begun.delete(pattern);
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
