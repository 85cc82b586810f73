import { checkQuery, quote } from '@hybrid/core';
import type { Candidate, Identifier, RouterOptions } from './identifier.ts';
import { overlap, recognizeIn } from './recognition/recognize.ts';
import { splitWords } from './recognition/words.ts';
import { spellingsOf } from './spellings.ts';
import { checkStatistics, type IndexStatistics } from './statistics.ts';
import { between, isRare, VECTOR_SHARE } from './weights.ts';

export type Strategy = 'bm25-first' | 'vector-first' | 'balanced';

export interface Route<F = object> {
  strategy: Strategy;
  identifiers: Identifier<F>[];
  /** They add up to 1, and go straight into `rrf` or `blend`. */
  weights: [bm25: number, vector: number];
  /** Why, in a sentence or two for people. */
  reason: string;
}

/** A route's vector share, and the sentence that accounts for it. */
type Choice = [vectorShare: number, reason: string];

/** Below this share of known words or readable text, a leg is not to be trusted. */
const MOSTLY = 0.5;
const MOST_NAMED = 3;

/** Decides how far to trust the keyword leg and the vector leg for a query. It runs neither. */
export function route<F = object>(
  query: string,
  statistics: IndexStatistics = {},
  options: RouterOptions<F> = {},
): Route<F> {
  checkQuery(query);
  checkStatistics(statistics);
  const words = splitWords(query);
  const candidates = recognizeIn(query, words, options);
  const holders = candidates.map(({ keys }) => statistics.frequency && Math.max(...keys.map(statistics.frequency)));
  const rare = candidates.filter((_, index) => isRare(holders[index] ?? 0, statistics.documents));
  const identifiers = candidates.map((candidate, index) =>
    identifierOf(candidate, rare.includes(candidate), holders[index], statistics),
  );
  const covered = words.filter((word) => rare.some((candidate) => overlap(word, candidate))).length;
  const [share, reason] = choose(rare, covered / words.length, statistics);
  const vector = Math.round(share * 100) / 100;
  return {
    strategy: vector < 0.5 ? 'bm25-first' : vector > 0.5 ? 'vector-first' : 'balanced',
    identifiers,
    weights: [Math.round(100 - vector * 100) / 100, vector],
    reason: [reason, ...notFound(identifiers)].join(' '),
  };
}

function identifierOf<F>(
  candidate: Candidate<F>,
  rare: boolean,
  holders: number | undefined,
  statistics: IndexStatistics,
): Identifier<F> {
  const { codeShaped, ...shared } = candidate;
  const identifier = { ...shared, spellings: spellingsOf(candidate), guaranteed: codeShaped && rare && holders !== 0 };
  if (holders === undefined) return identifier;
  const nearest = holders === 0 ? (statistics.nearest?.(candidate.key) ?? []) : [];
  return { ...identifier, found: holders > 0, ...(nearest.length > 0 && { nearest }) };
}

/** `coverage` is the share of the query's words that belong to the `rare` identifiers. */
function choose(rare: Candidate<unknown>[], coverage: number, { known = 1, readability = 1 }: IndexStatistics): Choice {
  const codes = rare.filter(({ codeShaped }) => codeShaped);
  if (coverage === 1) return [VECTOR_SHARE.identifiers, `The query is only ${named(rare)}, so keywords decide.`];
  if (readability < MOSTLY) {
    return [VECTOR_SHARE.unreadable, "The embedding model cannot read the query's script, so keywords decide."];
  }
  if (codes.length > 0) {
    const share = Math.min(VECTOR_SHARE.withCode, between(VECTOR_SHARE.prose, VECTOR_SHARE.identifiers, coverage));
    return [share, `The query has ${named(codes)}, so keywords lead.`];
  }
  if (known < MOSTLY) {
    return [VECTOR_SHARE.unknownWords, "Most of the query's words are not in the index, so meaning decides."];
  }
  return [VECTOR_SHARE.prose, 'The query is plain language, so meaning leads.'];
}

function notFound(identifiers: Identifier<unknown>[]): string[] {
  const missing = identifiers.filter(({ found, kind }) => found === false && kind !== 'acronym');
  return missing.slice(0, MOST_NAMED).map(({ text, nearest }) => {
    const offer = nearest ? ` The nearest in the index: ${nearest.map(quote).join(', ')}.` : '';
    return `${quote(text)} was not found.${offer}`;
  });
}

function named(candidates: Candidate<unknown>[]): string {
  const names = candidates.slice(0, MOST_NAMED).map(({ text }) => quote(text));
  const more = candidates.length > MOST_NAMED ? ` and ${candidates.length - MOST_NAMED} more` : '';
  return `the identifier${candidates.length > 1 ? 's' : ''} ${names.join(', ')}${more}`;
}
