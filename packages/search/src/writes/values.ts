import { type Document, isRecord } from '@hybrid/core';

/** A deep copy of storable data. Like JSON, it leaves out undefined properties and makes undefined items null. */
export function copyValue<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Date) return new Date(value) as T;
  if (Array.isArray(value)) return Array.from(value, (item) => copyValue(item) ?? null) as T;
  // Spreading keeps a key named `__proto__` as the object's own, so it is safe to assign to.
  const copy = { ...value } as Record<string, unknown>;
  for (const key of Object.keys(copy)) {
    if (copy[key] === undefined) delete copy[key];
    else if (typeof copy[key] === 'object') copy[key] = copyValue(copy[key]);
  }
  return copy as T;
}

/** As `copyValue`, several times faster, and with nothing but a document's own parts. */
export function copyDocument({ id, title, text, metadata, source, location }: Document): Document {
  const copy: Document = title === undefined ? { id, text } : { id, title, text };
  if (metadata !== undefined) copy.metadata = copyValue(metadata);
  if (source !== undefined) copy.source = source;
  if (location !== undefined) copy.location = copyValue(location);
  return copy;
}

/** Deep equality of storable data. The order of keys does not matter. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (a instanceof Date && b instanceof Date) return +a === +b;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => sameValue(item, b[i]));
  if (!isRecord(a) || !isRecord(b)) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && sameValue(a[key], b[key]))
  );
}

/** JSON Merge Patch (RFC 7386): objects are merged, null removes a key, and anything else replaces. */
export function merged(target: unknown, patch: unknown): unknown {
  if (!isRecord(patch)) return patch;
  const entries = new Map(isRecord(target) ? Object.entries(target) : []);
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) entries.delete(key);
    else if (value !== undefined) entries.set(key, merged(entries.get(key), value));
  }
  return Object.fromEntries(entries);
}
