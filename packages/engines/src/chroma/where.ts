import type { Condition, RangeCondition } from '@hybrid/core';
import type { Where, WhereDocument } from 'chromadb';

// Both translations give undefined for "no narrowing". They may let in what the condition does not, and never the reverse.

type Test<T> = (condition: Condition) => T | undefined;

/** Chroma turns a filter into SQL, which has a limit on depth. */
const MOST_LISTED = 100;

/** Whether a metadata key is one that Chroma takes as it is. A dotted one may also be a path, so it is not. */
export const isPlainKey = (key: string): boolean => /^[\p{L}\p{N}_][\p{L}\p{N}_ -]{0,35}$/u.test(key);

export function joined<T>(operator: '$and' | '$or', parts: readonly T[]): T | undefined {
  return parts.length > 1 ? ({ [operator]: parts } as T) : parts[0];
}

function translate<T>(condition: Condition | undefined, test: Test<T>): T | undefined {
  if (condition?.type !== 'and' && condition?.type !== 'or') return condition && test(condition);
  const parts = condition.of.map((part) => translate(part, test));
  const known = parts.filter((part) => part !== undefined);
  const whole = condition.type === 'and' || known.length === parts.length;
  return whole && known.length <= MOST_LISTED ? joined(`$${condition.type}`, known) : undefined;
}

/** `skipped` are the fields that hold more than a single string, number or boolean somewhere. */
export function whereOf(condition: Condition | undefined, skipped?: ReadonlySet<string>): Where | undefined {
  return translate<Where>(condition, (part) => {
    const test = part.type === 'not' ? part.of : part;
    if (!('field' in test) || !isPlainKey(test.field) || skipped?.has(test.field)) return undefined;
    if (test.type === 'range') return part === test ? rangeOf(test) : undefined;
    if (test.type !== 'in' || test.values.length > MOST_LISTED) return undefined;
    const { field, values } = test;
    if (!values.every(isComparable)) return undefined;
    if (part !== test)
      return joined(
        '$and',
        values.map((value) => ({ [field]: { $ne: value } })),
      );
    return joined<Where>(
      '$or',
      values.map((value) => ({ [field]: { $eq: value } })),
    );
  });
}

/** Chroma cuts the fraction off an operand when the stored number is whole, and would then miss matches. */
const isComparable = (value: unknown): value is string | number | boolean =>
  typeof value === 'boolean' || Number.isSafeInteger(value) || (typeof value === 'string' && isPlainText(value));

/** Whether a string comes back from Chroma as it went in. */
export const isPlainText = (text: string): boolean => !/[\0\p{Cs}]/u.test(text);

function rangeOf({ field, kind, lower, upper }: RangeCondition): Where | undefined {
  const ends = { $gte: Math.floor(lower?.key as number), $lte: Math.ceil(upper?.key as number) };
  const tests = Object.entries(ends).filter(([, bound]) => kind === 'number' && Number.isSafeInteger(bound));
  return joined(
    '$and',
    tests.map(([operator, bound]) => ({ [field]: { [operator]: bound } }) as Where),
  );
}

export function whereDocumentOf(condition: Condition | undefined): WhereDocument | undefined {
  return translate<WhereDocument>(condition, (part) => {
    const test = part.type === 'not' ? part.of : part;
    if (test.type !== 'contains' || !isPlainText(test.text)) return undefined;
    return part === test ? { $contains: test.text } : { $not_contains: test.text };
  });
}
