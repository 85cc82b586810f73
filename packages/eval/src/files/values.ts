import { quote } from '@hybrid/core';
import { invalidFile } from './records.ts';

/** Ids are often saved as numbers. Past 2^53, JSON has already rounded them into some other id. */
export function readId(value: unknown, place: string): string {
  if (Number.isSafeInteger(value)) return String(value);
  if (typeof value === 'string' && value !== '') return value;
  throw invalidFile(place, `${quote(value)} is not an id.`, 'Write it as text, in quotes.');
}

const VERDICTS = new Map([
  ['true', 1],
  ['yes', 1],
  ['false', 0],
  ['no', 0],
]);

/** A number, with a decimal point or comma, or a yes or no. */
export function readGrade(value: unknown, place: string): number {
  const text = String(value).trim().toLowerCase();
  const grade = VERDICTS.get(text) ?? Number(text.replace(',', '.') || Number.NaN);
  if (Number.isFinite(grade)) return grade;
  throw invalidFile(place, `${quote(value)} is not a grade.`, 'Write a number, with 0 for not relevant.');
}
