import { HybridError, quote } from '../errors.ts';
import { checkLimit, LIMITS } from './limits.ts';

export interface NumberRange {
  min?: number;
  max?: number;
  integer?: boolean;
}

/** The error for an option with a wrong value. `expected` completes "Pass …". */
export function invalidOption(name: string, value: unknown, expected: string): HybridError {
  return new HybridError('INVALID_OPTION', `${name} cannot be ${quote(value)}.`, `Pass ${expected}.`);
}

/** Returns `value` if it is a finite number within `range`. */
export function checkNumber(name: string, value: unknown, range: NumberRange = {}): number {
  const { min = -Infinity, max = Infinity, integer = false } = range;
  const isNumber = typeof value === 'number' && (integer ? Number.isInteger(value) : Number.isFinite(value));
  if (isNumber && value >= min && value <= max) return value;
  const bounds = `${min > -Infinity ? ` from ${min}` : ''}${max < Infinity ? ` up to ${max}` : ''}`;
  throw invalidOption(name, value, `a ${integer ? 'whole' : 'finite'} number${bounds}`);
}

/** Returns `value` if it is one of `choices`. */
export function checkChoice<const T>(name: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw invalidOption(name, value, `one of ${choices.map(quote).join(', ')}`);
}

/** Whether `value` is an object of named values: not null, an array, a date, a map or the like. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]';
}

/** Refuses anything but an object whose keys are all `known`, so that a misspelt option is never ignored. */
export function checkKeys(name: string, options: unknown, known: readonly string[]): void {
  if (!isRecord(options)) throw invalidOption(name, options, 'an object');
  for (const key in options) {
    if (known.includes(key)) continue;
    throw new HybridError('INVALID_OPTION', `${quote(key)} is not known in ${name}.`, `Use ${known.join(', ')}.`);
  }
}

/** Checks the bounds of a page of results and fills in the defaults. */
export function checkPage(limit: unknown = 10, offset: unknown = 0): { limit: number; offset: number } {
  const count = { min: 0, integer: true };
  const page = { limit: checkNumber('limit', limit, count), offset: checkNumber('offset', offset, count) };
  checkLimit('offset + limit', page.offset + page.limit, LIMITS.resultDepth, 'Narrow the search instead.');
  return page;
}

export function checkQuery(query: unknown): asserts query is string {
  if (typeof query !== 'string') {
    throw new HybridError('INVALID_QUERY', `The query is ${quote(query)}, not text.`, 'Pass a string.');
  }
  checkLimit("The query's length", query.length, LIMITS.queryCharacters, 'Shorten it.');
}
