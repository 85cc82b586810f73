import type { PostingList } from '../segments/segment.ts';

/** One term of a query. Its postings are read only as far as the search needs. */
export interface TermClause {
  label: string;
  term: number;
  lists: PostingList[];
  /** How many documents hold it. */
  frequency: number;
  idf: number;
  boost: number;
}

/** Any other part of a query, such as a prefix or a phrase, scored in advance for every document that it matches. */
export interface ScoredClause {
  label: string;
  /** Ascending. */
  docs: Int32Array;
  scores: Float64Array;
}

export type Clause = TermClause | ScoredClause;

/** A document's score is the sum of these, added in this order so that equal documents get equal sums. */
export interface Clauses {
  scored: readonly ScoredClause[];
  /** The weightiest first. */
  terms: readonly TermClause[];
}

export const isTerm = (clause: Clause): clause is TermClause => 'term' in clause;

export function arrange(clauses: readonly Clause[]): Clauses {
  const [scored, terms]: [ScoredClause[], TermClause[]] = [[], []];
  for (const clause of clauses) {
    if (!isTerm(clause)) scored.push(clause);
    else if (clause.frequency > 0) terms.push(clause);
  }
  return { scored, terms: terms.sort((a, b) => b.idf * b.boost - a.idf * a.boost) };
}
