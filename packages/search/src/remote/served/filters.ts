import { type Attributes, type Condition, fieldValues, isRecord, keyAs, type Predicate, quote } from '@hybrid/core';
import { unsupported } from '../records.ts';
import { anyOf, hasMark } from './predicates.ts';
import { prefixesBetween, prefixesOf } from './ranges.ts';

// A field's name is quoted in its marks, so that no name and value can pass for another.
const exists = (field: string): string => JSON.stringify(field);
const equals = (field: string, value: unknown): string => `${exists(field)}=${JSON.stringify(value)}`;
const starts = (field: string, kind: string, prefix: string): string => `${exists(field)}${kind[0]}${prefix}`;

/** Every dotted path that reaches a value. */
function pathsOf(value: unknown, start = '', found = new Set<string>()): Set<string> {
  if (Array.isArray(value)) for (const item of value) pathsOf(item, start, found);
  for (const [key, child] of isRecord(value) ? Object.entries(value) : []) {
    pathsOf(child, `${start}${key}.`, found.add(start + key));
  }
  return found;
}

/** The marks by which `predicateOf` finds a document. */
export function marksOf(document: Attributes): string[] {
  return ['$id', '$source', ...pathsOf(document.metadata)].flatMap((field) =>
    fieldValues(document, field).flatMap((value) => {
      const marks = [exists(field)];
      if (value === null || typeof value !== 'object') marks.push(equals(field, value));
      for (const kind of ['number', 'time'] as const) {
        const key = keyAs(kind, value);
        if (key !== undefined) marks.push(...prefixesOf(key as number).map((prefix) => starts(field, kind, prefix)));
      }
      return marks;
    }),
  );
}

/** A predicate that the very same documents meet. Throws `UNSUPPORTED` if there is none. */
export function predicateOf(engine: { name: string }, condition: Condition): Predicate {
  if ('field' in condition && condition.field.split('.').includes('')) {
    throw unsupported(engine, `A filter on ${quote(condition.field)}, whose path has an empty key,`);
  }
  switch (condition.type) {
    case 'and':
      return { type: 'and', of: condition.of.map((part) => predicateOf(engine, part)) };
    case 'or':
      return anyOf(condition.of.map((part) => predicateOf(engine, part)));
    case 'not':
      return { type: 'not', of: predicateOf(engine, condition.of) };
    case 'exists':
      return hasMark(exists(condition.field));
    case 'in': {
      // JSON would write an infinity as null, and no document holds one.
      const values = condition.values.filter((value) => typeof value !== 'number' || Number.isFinite(value));
      return anyOf(values.map((value) => hasMark(equals(condition.field, value))));
    }
    case 'range': {
      const { field, kind, lower, upper } = condition;
      if (kind === 'string') throw unsupported(engine, `$gt, $gte, $lt or $lte with a string, on ${quote(field)},`);
      return anyOf(prefixesBetween(lower, upper).map((prefix) => hasMark(starts(field, kind, prefix))));
    }
    case 'contains':
      throw unsupported(engine, '$contains');
  }
}
