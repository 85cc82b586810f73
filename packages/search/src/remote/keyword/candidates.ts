import type { Predicate, Synonyms, WeightedTerm } from '@hybrid/core';
import { all, hasTerm } from '../served/predicates.ts';
import type { Parsed } from './scratch.ts';
import { isStop, TERM, type TermReader, type Value } from './terms.ts';

/** OpenSearch takes 1,024 clauses, and the filter needs some. */
const MOST_TERMS = 256;

/** A stop word may be part of the meaning of a query this short, as in `vitamin A`. */
const MOST_WITH_STOP_WORDS = 4;

/** These only have to bring a document among the candidates, where it gets its true score. */
const BOOST = { expansion: 1, spaced: 2, hinted: 0.3 };

/** The entries that may apply to a query: those with a first word that it has. */
export function synonymsFor(query: Value, synonyms: Synonyms, reader: TermReader): Synonyms {
  const applies = (from: string): boolean => query.placed.includes(reader.value(from).placed[0]!);
  return synonyms.filter((entry) => ('from' in entry ? [entry.from] : entry).some(applies));
}

export function textOf(synonyms: Synonyms): string {
  return synonyms.flatMap((entry) => ('from' in entry ? entry.to : entry)).join('\n');
}

/** A sum of terms that ranks much as the parsed query does. `typed` is the query's text, and `synonyms` that of its synonyms. */
export function candidateTerms({ reader, query }: Parsed, typed: Value, synonyms: Value): WeightedTerm[] {
  const boosts = new Map<string, number>();
  const add = (term: string | undefined, boost: number): void => {
    if (term !== undefined && boost > 0) boosts.set(term, (boosts.get(term) ?? 0) + boost);
  };
  for (const { term, boost } of query.clauses.terms) add(reader.termText(term), boost);
  for (const { alternatives } of query.expansions) {
    const best = Math.max(...alternatives.map(({ base = 0, share = 1 }) => base + share));
    for (const { sequence, base = 0, share = 1 } of alternatives.filter(
      ({ sequence }) => sequence.terms.length === 1,
    )) {
      add(reader.termText(sequence.terms[0]!), BOOST.expansion * Math.max(base, (base + share) / best));
    }
  }
  // The parser sees other spellings only in documents that it has, so they must be asked for here.
  for (const key of typed.written.filter((each) => /\d/.test(each))) add(TERM.run + key, BOOST.spaced);
  for (const run of typed.others.filter((term) => term[0] === TERM.run)) {
    if (!boosts.has(run.slice(1))) add(run.slice(1), BOOST.spaced);
  }
  const short = typed.placed.length <= MOST_WITH_STOP_WORDS;
  for (const term of [...synonyms.placed, ...(short ? typed.placed.filter(isStop) : [])]) {
    if (!boosts.has(term)) add(term, BOOST.hinted);
  }
  return Array.from(boosts, ([term, boost]) => ({ term, boost })).slice(0, MOST_TERMS);
}

/** For `match: 'all'`: the words that nothing else can stand in for. The scratch index checks the rest. */
export function requiredTerms({ reader, query }: Parsed, typed: Value, synonyms: Value): Predicate | undefined {
  if (!query.all || typed.others.length > 0 || synonyms.placed.length > 0) return undefined;
  const plain = query.words.filter(({ stop, token }) => !stop && !/\d/.test(token));
  return all(plain.map(({ term }) => hasTerm(reader.termText(term) ?? '')));
}
