import type { Predicate } from '@hybrid/core';

/** The starts of the marks that are not about metadata. */
export const MARK = {
  document: 'document',
  embedded: 'embedded',
  note: 'note',
  /** Before the hash of what the model read. */
  text: 'text:',
  /** Before a key that the document holds as an identifier. */
  key: 'key:',
  /** Before a key that is the whole value of a field of codes. */
  code: 'code:',
} as const;

export const hasMark = (...values: string[]): Predicate => ({ type: 'any', field: 'marks', values });
export const hasTerm = (...values: string[]): Predicate => ({ type: 'any', field: 'terms', values });
export const holdsKey = (key: string): Predicate => hasMark(MARK.key + key);
export const hasCode = (key: string): Predicate => hasMark(MARK.code + key);

/** No record has this mark. */
const NOTHING: Predicate = hasMark('nothing');

/** Undefined stands for no predicate, going in and coming out. */
export function all(predicates: readonly (Predicate | undefined)[]): Predicate | undefined {
  const of = predicates.filter((predicate) => predicate !== undefined);
  return of.length > 1 ? { type: 'and', of } : of[0];
}

/** Tests of one field are joined into one, which engines answer faster and count as one clause. */
export function anyOf(predicates: readonly Predicate[]): Predicate {
  const of = predicates.filter(({ type }) => type !== 'any');
  for (const field of ['terms', 'marks'] as const) {
    const values = predicates.flatMap((part) => (part.type === 'any' && part.field === field ? part.values : []));
    if (values.length > 0) of.push({ type: 'any', field, values });
  }
  return of.length > 1 ? { type: 'or', of } : (of[0] ?? NOTHING);
}
