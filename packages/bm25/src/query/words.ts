import type { QueryWord, Span } from '@hybrid/core';
import { TOKEN, TokenBuffer } from '@hybrid/text';
import type { Corpus } from '../reading/corpus.ts';
import type { Clause } from '../scoring/clauses.ts';
import { BOOST } from '../tuning.ts';

/** A word or glyph of a query. */
export interface Word extends QueryWord {
  /** Folded. */
  token: string;
  /** -1 if the index has never had it. */
  term: number;
  glyph: boolean;
  /** What it adds to its term's boost. */
  share: number;
  /** A document has this word if it matches any of these. */
  clauses: Clause[];
}

/** A whole, a piece or a bigram. */
export interface Overlay extends Span {
  kind: number;
  token: string;
  term: number;
}

const scanned = new TokenBuffer();

/** The tokens of a query, or of any text, with their terms. Their statistics and clauses are still to be filled in. */
export function readQuery({ vocabulary }: Corpus, text: string): { words: Word[]; overlays: Overlay[] } {
  const [words, overlays]: [Word[], Overlay[]] = [[], []];
  vocabulary.analyzer.scan(text, scanned);
  for (let i = 0; i < scanned.count; i++) {
    const [kind, start, end, token] = [scanned.kind(i), scanned.start(i), scanned.end(i), scanned.text(i)];
    const entry = vocabulary.findBytes(scanned.bytes, scanned.from(i), scanned.to(i));
    const known = entry >= 0;
    const term = known ? vocabulary.terms[entry]! : vocabulary.termOf(token);
    if (kind > TOKEN.glyph) {
      overlays.push({ kind, start, end, token, term });
      continue;
    }
    const stop = known ? vocabulary.isStop(entry) : vocabulary.analyzer.stopWords.has(token);
    const glyph = kind === TOKEN.glyph;
    words.push({
      text: text.slice(start, end),
      start,
      end,
      frequency: 0,
      idf: 0,
      stop,
      token,
      term,
      glyph,
      share: glyph ? BOOST.glyph : 1,
      clauses: [],
    });
  }
  return { words, overlays };
}

/** Those of some tokens in order that lie within a span. */
export function within<T extends Span>(tokens: readonly T[], { start, end }: Span): T[] {
  let [low, high] = [0, tokens.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (tokens[middle]!.start < start) low = middle + 1;
    else high = middle;
  }
  while (high < tokens.length && tokens[high]!.end <= end) high++;
  return tokens.slice(low, high);
}
