import type { Document } from '../contracts/document.ts';
import { fieldValues, keyAs, type ValueKind } from './values.ts';

/** One end of a range. */
export interface Bound {
  key: number | string;
  inclusive: boolean;
}

export interface RangeCondition {
  type: 'range';
  field: string;
  kind: ValueKind;
  lower?: Bound;
  upper?: Bound;
}

/** A checked filter in a few plain forms. A condition on a field holds if any of the field's values meets it. */
export type Condition =
  | { type: 'and' | 'or'; of: Condition[] }
  | { type: 'not'; of: Condition }
  | { type: 'in'; field: string; values: (string | number | boolean | null)[] }
  | RangeCondition
  | { type: 'exists'; field: string }
  | { type: 'contains'; text: string };

/** Whether `key` is on the right side of a lower bound. */
export function isAbove(key: number | string, lower: Bound | undefined): boolean {
  return !lower || key > lower.key || (lower.inclusive && key === lower.key);
}

export function isBelow(key: number | string, upper: Bound | undefined): boolean {
  return !upper || key < upper.key || (upper.inclusive && key === upper.key);
}

export function inRange(value: unknown, { kind, lower, upper }: RangeCondition): boolean {
  const key = keyAs(kind, value);
  return key !== undefined && isAbove(key, lower) && isBelow(key, upper);
}

/** Tests one document. This is the meaning of a filter, which the indexes must agree with. */
export function satisfies(document: Document<object>, condition: Condition): boolean {
  switch (condition.type) {
    case 'and':
      return condition.of.every((part) => satisfies(document, part));
    case 'or':
      return condition.of.some((part) => satisfies(document, part));
    case 'not':
      return !satisfies(document, condition.of);
    case 'in':
      return fieldValues(document, condition.field).some((value) => (condition.values as unknown[]).includes(value));
    case 'range':
      return fieldValues(document, condition.field).some((value) => inRange(value, condition));
    case 'exists':
      return fieldValues(document, condition.field).length > 0;
    case 'contains':
      return document.text.includes(condition.text);
  }
}

/** The fields that a condition reads, with `$contains` standing for the text. */
export function fieldsOf(condition: Condition): string[] {
  if ('field' in condition) return [condition.field];
  if (condition.type === 'contains') return ['$contains'];
  return [condition.of].flat().flatMap(fieldsOf);
}

/** All of `conditions`, flattened. Undefined stands for no condition, going in and coming out. */
export function allOf(conditions: readonly (Condition | undefined)[]): Condition | undefined {
  const of = conditions.flatMap((condition) => (condition?.type === 'and' ? condition.of : (condition ?? [])));
  return of.length > 1 ? { type: 'and', of } : of[0];
}
