import { isRecord } from '../checks/options.ts';

type Path = (string | number)[];

/** A value that survives JSON: its dates become ISO strings there, and `dates` lists the paths to them. */
export type WithDates<T> = T & { dates?: Path[] };

/** Prepares a document, or a part of one, for `JSON.stringify`. */
export function markDates<T extends { metadata?: unknown }>(document: T): WithDates<T> {
  const dates: Path[] = [];
  const visit = (value: unknown, path: Path): void => {
    if (value instanceof Date) dates.push(path);
    if (!Array.isArray(value) && !isRecord(value)) return;
    for (const [key, child] of Object.entries(value)) if (typeof child === 'object') visit(child, [...path, key]);
  };
  visit(document.metadata, ['metadata']);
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
