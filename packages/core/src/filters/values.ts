import type { Document } from '../contracts/document.ts';
import { valuesAt } from '../fields.ts';

/** The parts of a document that a field name can reach. */
export type Attributes = Pick<Document<object>, 'id' | 'source' | 'metadata'>;

export function fieldValues(document: Attributes, field: string): unknown[] {
  if (field === '$id') return [document.id];
  if (field === '$source') return document.source === undefined ? [] : [document.source];
  return valuesAt(document.metadata, field);
}

const ISO_DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:?\d\d)?)?$/;

/** The time of a `Date` or an ISO 8601 string, and NaN for anything else. Without a zone it is UTC on every machine. */
export function timeOf(value: unknown): number {
  if (value instanceof Date) return value.getTime();
  const parts = typeof value === 'string' ? ISO_DATE.exec(value) : null;
  return parts ? Date.parse(`${parts[1]}T${parts[2] ?? '00:00'}${parts[3] ?? 'Z'}`) : Number.NaN;
}

/** Values are only ever ordered against their own kind. An ISO string is of two kinds: a time and a string. */
export type ValueKind = 'number' | 'time' | 'string';

export interface Ordered {
  kind: ValueKind;
  key: number | string;
}

/** How a value is ordered, preferring a time to a string. Booleans, null and objects have no order. */
export function orderedForm(value: unknown): Ordered | undefined {
  if (typeof value === 'number') return { kind: 'number', key: value };
  const time = timeOf(value);
  if (!Number.isNaN(time)) return { kind: 'time', key: time };
  return typeof value === 'string' ? { kind: 'string', key: value } : undefined;
}

/** A value's key among values of one kind, or undefined if it is not of that kind. */
export function keyAs(kind: ValueKind, value: unknown): number | string | undefined {
  if (kind !== 'time') return typeof value === kind ? (value as number | string) : undefined;
  const time = timeOf(value);
  return Number.isNaN(time) ? undefined : time;
}
