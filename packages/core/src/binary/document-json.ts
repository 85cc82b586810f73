type Path = (string | number)[];

/** A value that survives JSON: its dates become ISO strings there, and `dates` lists the paths to them. */
export type WithDates<T> = T & { dates?: Path[] };

function findDates(value: unknown, path: Path, dates: Path[]): void {
  if (typeof value !== 'object' || value === null) return;
  if (value instanceof Date) return void dates.push([...path]);
  for (const key in value) {
    const child = (value as Record<string, unknown>)[key];
    if (typeof child !== 'object') continue;
    path.push(key);
    findDates(child, path, dates);
    path.pop();
  }
}

/** Prepares a document, or a part of one, for `JSON.stringify`. */
export function markDates<T extends { metadata?: unknown }>(document: T): WithDates<T> {
  const dates: Path[] = [];
  findDates(document.metadata, ['metadata'], dates);
  return dates.length > 0 ? { ...document, dates } : document;
}

/** Undoes `markDates` on what `JSON.parse` returned. */
export function reviveDates<T extends object>(parsed: WithDates<T>): T {
  if (!parsed.dates) return parsed;
  const { dates, ...document } = parsed;
  for (const path of dates) {
    let parent: Record<string, unknown> | undefined = document;
    for (const key of path.slice(0, -1)) {
      parent = parent && Object.hasOwn(parent, key) ? (parent[key] as Record<string, unknown>) : undefined;
    }
    const key = path.at(-1)!;
    if (parent && Object.hasOwn(parent, key)) parent[key] = new Date(parent[key] as string);
  }
  return document as T;
}
