import { HybridError, invalidOption, isRecord, quote, type Scored, type Vector } from '@hybrid/core';

/** The ids of the relevant documents, or a grade for each id. A grade above 0 is relevant, and more is better. */
export type Relevant = readonly string[] | Readonly<Record<string, number>>;

export interface LabelledQuery {
  id: string;
  text: string;
  relevant: Relevant;
  /** For an index of your own vectors. */
  vector?: Vector;
}

/** What one method returned: each query's hits, best first, under the query's id. */
export type Run = ReadonlyMap<string, readonly Scored[]>;

/** The grade of each relevant document, and of no other. */
export function gradesOf(relevant: Relevant): Map<string, number> {
  if (!Array.isArray(relevant) && !isRecord(relevant)) {
    throw invalidOption('relevant', relevant, 'an array of ids, or an object with a grade for each id');
  }
  const grades = new Map<string, number>();
  for (const [id, grade] of Array.isArray(relevant) ? relevant.map((id) => [id, 1]) : Object.entries(relevant)) {
    if (typeof id !== 'string') throw invalidOption('A relevant id', id, 'a string');
    if (!Number.isFinite(grade)) throw invalidOption(`The grade of ${quote(id)}`, grade, 'a number');
    if (grade > 0) grades.set(id, grade);
  }
  return grades;
}

/** A run is keyed by query id, so two queries with one id would be scored on the same hits. */
export function checkQueries(queries: readonly LabelledQuery[]): void {
  if (!Array.isArray(queries)) throw invalidOption('The queries', queries, 'an array');
  if (queries.length === 0) throw new HybridError('INVALID_QUERY', 'There are no queries.', 'Pass at least one.');
  const seen = new Set<string>();
  for (const query of queries) {
    if (typeof query?.id !== 'string') throw invalidOption("A query's id", query?.id, 'a string');
    if (seen.has(query.id)) {
      throw new HybridError('INVALID_QUERY', `Two queries have the id ${quote(query.id)}.`, 'Give each its own.');
    }
    seen.add(query.id);
  }
}
