import { checkQuery, type Span } from '@hybrid/core';
import { english, identifierKey, SPACED_KEY } from '@hybrid/text';
import type { Candidate, Pattern, RouterOptions } from '../identifier.ts';
import { checkRouterOptions } from '../options.ts';
import { shapeInContext } from './context.ts';
import { keyOfRun, keysOf } from './keys.ts';
import { type Shape, STANDARD_BODIES } from './shapes.ts';
import { splitWords, type Word } from './words.ts';

/** Each costs look-ups in the index, and a pasted log can hold thousands. Code-shaped ones are kept first. */
const MOST_IDENTIFIERS = 32;

/** From this many words, a query all in capitals is shouted, and is no list of acronyms. */
const SHOUTED_WORDS = 3;

const STANDARD_BODY = new RegExp(`^(?:${STANDARD_BODIES})$`);
const STANDARD_NUMBER = /^\d[\d.:-]*[a-z]{0,2}$/;

/** The stretches of a query that may each name one thing exactly, in order. It looks only at the query. */
export function recognize<F = object>(query: string, options: RouterOptions<F> = {}): Candidate<F>[] {
  checkQuery(query);
  return recognizeIn(query, splitWords(query), options);
}

export function recognizeIn<F>(query: string, words: readonly Word[], options: RouterOptions<F>): Candidate<F>[] {
  checkRouterOptions(options);
  const { patterns = [], isCode } = options;
  const found = patternMatches(query, patterns);
  const claimed = found.slice();
  const shouted = words.length >= SHOUTED_WORDS && !/[\p{Ll}\p{Lo}\d]/u.test(query);
  for (let first = 0; first < words.length; first++) {
    const run = (isCode && codeAt(words, first, isCode)) ?? shapeAt(words, first);
    if (!run || (shouted && run.kind === 'acronym')) continue;
    const span = { start: words[first]!.start, end: words[run.last]!.end };
    if (claimed.some((other) => overlap(span, other))) continue;
    const keys = keysOf(words, first, run.last, run.kind);
    const candidate = { ...span, text: query.slice(span.start, span.end), kind: run.kind, key: keys[0]!, keys };
    const rule = patterns.find(({ kind, pattern }) => kind === run.kind && !pattern);
    found.push({ ...candidate, codeShaped: rule?.guaranteed ?? run.codeShaped, ...filterOf(rule) });
    first = run.last;
  }
  if (found.length > MOST_IDENTIFIERS) found.sort((a, b) => Number(b.codeShaped) - Number(a.codeShaped));
  return found.slice(0, MOST_IDENTIFIERS).sort((a, b) => a.start - b.start);
}

/** An identifier that starts at one word and ends with the word `last`. */
type Run = Shape & { last: number };

function shapeAt(words: readonly Word[], first: number): Run | undefined {
  if (STANDARD_BODY.test(words[first]!.lower) && STANDARD_NUMBER.test(words[first + 1]?.lower ?? '')) {
    return { kind: 'standard', codeShaped: true, last: first + 1 };
  }
  const shape = shapeInContext(words, first);
  return shape && { ...shape, last: first };
}

/** The longest run that is a known code. One plain word in a sentence may be there in its everyday sense. */
function codeAt(words: readonly Word[], first: number, isCode: (key: string) => boolean): Run | undefined {
  for (let last = Math.min(first + SPACED_KEY.mostWords, words.length) - 1; last >= first; last--) {
    const { text } = words[first]!;
    if (last === first && words.length > 1 && english.stopWords.has(text)) return undefined;
    if (!isCode(keyOfRun(words, first, last))) continue;
    const shape = last === first ? shapeInContext(words, first) : undefined;
    const everyday = last === first && words.length > 1 && /^(?:\p{L}\p{Ll}*|\d{1,2})$/u.test(text);
    return shape?.codeShaped ? { ...shape, last } : { kind: 'field', codeShaped: !everyday, last };
  }
  return undefined;
}

/** Where two patterns match the same stretch, the earlier in the list has it. */
function patternMatches<F>(query: string, patterns: readonly Pattern<F>[]): Candidate<F>[] {
  const matches: Candidate<F>[] = [];
  for (const rule of patterns) {
    if (!rule.pattern) continue;
    const everywhere = new RegExp(rule.pattern, `${rule.pattern.flags.replace(/[gy]/g, '')}g`);
    for (const { 0: text, index: start } of query.matchAll(everywhere)) {
      const [span, key] = [{ start, end: start + text.length }, identifierKey(text)];
      if (key === '' || matches.some((other) => overlap(span, other))) continue;
      const codeShaped = rule.guaranteed ?? true;
      if (
        matches.push({ ...span, text, kind: rule.kind, key, keys: [key], codeShaped, ...filterOf(rule) }) >=
        MOST_IDENTIFIERS
      ) {
        return matches;
      }
    }
  }
  return matches;
}

function filterOf<F>(rule: Pattern<F> | undefined): { filter?: F } {
  return rule?.filter === undefined ? {} : { filter: rule.filter };
}

export function overlap(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}
