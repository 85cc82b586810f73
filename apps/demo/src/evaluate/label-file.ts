/** A grade for each relevant document or file, by query. */
export type Grades = ReadonlyMap<string, Readonly<Record<string, number>>>;

interface Row {
  query?: unknown;
  relevant?: unknown;
  grade?: unknown;
}

/** Reads CSV, TSV, JSON Lines or a JSON array with `query` and `relevant`, as `hybrid eval` does. */
export async function parseLabels(name: string, text: string): Promise<Grades> {
  try {
    const grades = gradesOf(await rowsOf(name, text.trim()));
    if (grades.size === 0) throw new Error('It has no query with a relevant document.');
    return grades;
  } catch (error) {
    throw new Error(`${name} was not loaded. ${(error as Error).message}`);
  }
}

/** JSON Lines that `parseLabels` and `hybrid eval` both read. */
export const writeLabels = (grades: Grades): string =>
  Array.from(grades, ([query, relevant]) => `${JSON.stringify({ query, relevant })}\n`).join('');

async function rowsOf(name: string, text: string): Promise<Row[]> {
  if (text.startsWith('[')) return JSON.parse(text);
  if (text.startsWith('{')) return text.split(/\n\s*/).map((line) => JSON.parse(line));
  const { parse } = await import('csv-parse/browser/esm/sync');
  const columns = (names: string[]): string[] => names.map((each) => each.trim().toLowerCase());
  return parse<Row>(text, { columns, delimiter: /\.tsv$/i.test(name) ? '\t' : ',', skip_empty_lines: true });
}

/** Rows with the same query are one query. */
export function gradesOf(rows: readonly Row[]): Grades {
  const grades = new Map<string, Record<string, number>>();
  rows.forEach((row, i) => {
    const judgements = judgementsOf(row ?? {});
    if (typeof row?.query !== 'string' || !row.query.trim() || !judgements) {
      throw new Error(`Row ${i + 1} needs a "query", and in "relevant" some ids or a number for each id.`);
    }
    const query = row.query.trim();
    const relevant = judgements.filter(([id, grade]) => id !== '' && grade > 0);
    if (relevant.length > 0) grades.set(query, { ...grades.get(query), ...Object.fromEntries(relevant) });
  });
  return grades;
}

function judgementsOf({ relevant, grade = 1 }: Row): [id: string, grade: number][] | undefined {
  const ids = typeof relevant === 'string' ? relevant.split(/[,;|\n]/) : relevant;
  if (typeof ids !== 'object' || ids === null) return undefined;
  if (Array.isArray(ids) && ids.some((id) => typeof id === 'object')) return undefined;
  const pairs = Array.isArray(ids) ? ids.map((id) => [id, grade]) : Object.entries(ids);
  const judgements = pairs.map(([id, given]): [string, number] => [String(id).trim(), Number(given)]);
  return judgements.every(([, given]) => Number.isFinite(given)) ? judgements : undefined;
}
