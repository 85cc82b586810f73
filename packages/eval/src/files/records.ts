import { HybridError, isRecord, messageOf } from '@hybrid/core';

export interface Line {
  text: string;
  /** `path:line`, for messages. */
  place: string;
}

export function invalidFile(place: string, problem: string, remedy: string): HybridError {
  return new HybridError('INVALID_FILE', `${place}: ${problem}`, remedy);
}

export function parseJson({ text, place }: Line): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw invalidFile(place, `This is not JSON (${messageOf(error)}).`, 'Mend it, or remove it.');
  }
}

export function checkRecord(value: unknown, place: string): Record<string, unknown> {
  if (isRecord(value)) return value;
  throw invalidFile(place, 'This is not a JSON object.', 'Write each record as { … }.');
}
