import type { Document } from '@hybrid/search';

const MOST_FIELDS = 3;
const LONGEST_VALUE = 40;
/** A title is on show already, and `$` starts an operator. */
const NAME = /^(?!title$|\$)./i;
const DATE = /^\d{4}-\d\d-\d\d/;

const isCategory = (value: unknown): boolean =>
  typeof value === 'boolean' || (typeof value === 'string' && value.length <= LONGEST_VALUE && !DATE.test(value));

/** An index has no schema, so the fields worth a facet are guessed from some documents: short values that repeat. */
export function facetFieldsOf(documents: readonly Document[]): string[] {
  const names = new Set(documents.flatMap(({ metadata = {} }) => Object.keys(metadata)));
  const fields = [...names].filter((name) => {
    const values = documents.flatMap(({ metadata }) => metadata?.[name] ?? []);
    return NAME.test(name) && values.every(isCategory) && new Set(values).size < values.length / 2;
  });
  return [...fields.slice(0, MOST_FIELDS), '$source'];
}
