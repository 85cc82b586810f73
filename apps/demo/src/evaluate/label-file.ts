/** A grade for each relevant document or file, by query. */
export type Grades = ReadonlyMap<string, Readonly<Record<string, number>>>;

/** Reads what `hybrid eval` reads, and keeps the documents that are relevant. */
export async function parseLabels(name: string, content: string): Promise<Grades> {
  const { parseQueries } = await import('@hybrid/eval/queries');
  const grades = new Map<string, Record<string, number>>();
  for (const { text, relevant } of parseQueries(content, name)) {
    const kept = Object.entries(relevant).filter(([, grade]) => grade > 0);
    if (kept.length > 0) grades.set(text, Object.fromEntries(kept));
  }
  if (grades.size === 0) throw new Error(`${name} has no query with a relevant document.`);
  return grades;
}

/** JSON Lines that `parseLabels` and `hybrid eval` both read. */
export const writeLabels = (grades: Grades): string =>
  Array.from(grades, ([query, relevant]) => `${JSON.stringify({ query, relevant })}\n`).join('');
