import { invalidFile } from './records.ts';

/** What one row of a queries file says. Several rows may speak of one query. */
export interface LabelRow {
  place: string;
  cells: [name: string, value: unknown][];
}

export interface Columns {
  id: string | undefined;
  text: string;
  /** A sheet may spread the ids over `relevant 1`, `relevant 2` and so on. */
  relevant: string[];
  grade: string | undefined;
}

/** Names as `plainName` leaves them. Within a role, an earlier pattern wins. */
const TEXT = [/^(query|question|search)(text|string|term)?s?$/, /^(queries|q|text|input|prompt)$/];
const QUERY_ID = [/^(query|question|q)id$/];
const RELEVANT = [
  /^(relevant|expected|gold|correct|positive|target)(doc|document|file|source|result|chunk)?(id)?s?\d*$/,
  /^(doc|document|corpus|file|source|path|url|sku|product|article|passage|answer|result)s?ids?\d*$/,
  /^(doc|document|file|filename|source|path|url|sku)s?\d*$|^(ids|qrels)$/,
  /^id$/,
];
const GRADE = [/^(grade|relevance|rel|score|label|rating|judge?ment|isrelevant)$/];

export const COLUMNS_REMEDY =
  'Name a column "query" and another "relevant", for the ids of the documents that answer it.';

const plainName = (name: string): string => name.toLowerCase().replace(/[^\p{L}\d]/gu, '');

/** Works out the role of each name, or returns undefined if the query or its documents are missing. */
export function findColumns(names: readonly string[]): Columns | undefined {
  const named = (patterns: RegExp[], among = names): string[] =>
    patterns.map((pattern) => among.filter((name) => pattern.test(plainName(name)))).find((found) => found.length) ??
    [];
  const [text] = named(TEXT);
  let relevant = named(RELEVANT);
  let [grade] = named(GRADE);
  // Beside a column of document ids, `relevant` is the verdict on each.
  const documentIds = named(RELEVANT.slice(1, 2));
  if (grade === undefined && documentIds.length > 0 && relevant.map(plainName).join() === 'relevant') {
    [grade, relevant] = [relevant[0], documentIds];
  }
  if (text === undefined || relevant.length === 0) return undefined;
  const others = names.filter((name) => !relevant.includes(name));
  return { id: named([...QUERY_ID, /^id$/], others)[0], text, relevant, grade };
}

export function columnsOf({ cells, place }: LabelRow): Columns {
  const columns = findColumns(cells.map(([name]) => name));
  if (columns) return columns;
  throw invalidFile(place, 'The query or its relevant ids are missing.', COLUMNS_REMEDY);
}
