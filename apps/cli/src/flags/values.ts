import { messageOf } from '@hybrid/core';
import { InvalidArgumentError } from 'commander';

// These turn a flag's text into a value. Whether the value is in range is for the library to say.

export function number(text: string): number {
  if (text.trim() !== '' && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('Pass a number.');
}

export function json(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InvalidArgumentError(`It is not JSON (${messageOf(error)}). Put single quotes around it.`);
  }
}

export function list(text: string): string[] {
  return text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}

/** Cuts at the first `separator`. The second part is undefined if there is none. */
export function pair(text: string, separator: string): [string, string | undefined] {
  const at = text.indexOf(separator);
  return at < 0 ? [text, undefined] : [text.slice(0, at), text.slice(at + separator.length)];
}

/** For a flag that may be given several times. `parse` may itself return several values. */
export function each<T>(parse: (text: string) => T | T[]): (text: string, earlier?: T[]) => T[] {
  return (text, earlier = []) => earlier.concat(parse(text));
}

/** The library calls a searched metadata field `metadata.sku`. On the command line `sku` will do. */
export function fieldName(name: string): string {
  return name === 'title' || name === 'text' || name.startsWith('metadata.') ? name : `metadata.${name}`;
}

/** Leaves out what was not given, so that it does not hide a value from elsewhere when spread over it. */
export function given<T extends object>(values: T): T {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as T;
}
