import queries from '../sample/queries.json';
import type { Grades } from './evaluate/label-file.ts';

/** An index that holds this document is the sample. */
export const SAMPLE_DOCUMENT: string = queries[0]!.relevant[0]!;

export const SAMPLE_GRADES: Grades = new Map(
  queries.map(({ query, relevant }) => [query, Object.fromEntries(relevant.map((id) => [id, 1]))]),
);

export const isSampleAnswer = (query: string, id: string): boolean =>
  queries.some((each) => each.query === query && each.relevant.includes(id));

export const EXAMPLES: readonly string[] = queries.filter(({ example }) => example).map(({ query }) => query);
