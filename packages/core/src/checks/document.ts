import type { Document } from '../contracts/document.ts';
import { HybridError, quote } from '../errors.ts';
import { checkLimit, LIMITS } from './limits.ts';
import { isRecord } from './options.ts';

const invalid = (problem: string, remedy: string): HybridError => new HybridError('INVALID_DOCUMENT', problem, remedy);

/** Refuses a single document or id where a list of them belongs. A string would be read letter by letter. */
export function checkBatch(what: string, batch: unknown): asserts batch is Iterable<unknown> {
  if (typeof batch === 'object' && batch !== null && Symbol.iterator in batch) return;
  throw invalid(`The ${what} are ${quote(batch)}, not a list.`, 'Pass an array, also for just one.');
}

/** Databases, URLs and file systems cut or replace these, which would make two ids one. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

export function checkId(id: unknown): asserts id is string {
  if (typeof id !== 'string' || id === '') {
    throw invalid(id === undefined ? 'An id is missing.' : `${quote(id)} is not an id.`, 'Pass a non-empty string.');
  }
  checkLimit("An id's length", id.length, LIMITS.idCharacters, 'Use a shorter id, such as a hash of this one.');
  if (UNSTORABLE.test(id)) throw invalid(`The id ${quote(id)} holds a NUL or half a character.`, 'Remove it.');
}

export function checkSource(source: unknown): asserts source is string {
  if (typeof source === 'string' && source !== '' && !UNSTORABLE.test(source)) return;
  throw invalid(`${quote(source)} is not the name of a source.`, 'Pass a non-empty string, such as a path or a URL.');
}

/** Checks a document's parts and its size. Its vector is checked by whoever knows the dimensions. */
export function checkDocument(document: unknown): asserts document is Document {
  if (!isRecord(document)) throw invalid(`A document is ${quote(document)}.`, 'Pass an object with an id and a text.');
  const { id, title = '', text, metadata = {}, source, location = {} } = document;
  checkId(id);
  if (source !== undefined) checkSource(source);
  if (typeof text !== 'string' || typeof title !== 'string') {
    const [field, value] = typeof text === 'string' ? ['title', title] : ['text', text];
    throw invalid(`The ${field} of ${quote(id)} is ${quote(value)}.`, 'Pass a string.');
  }
  if (!isRecord(metadata) || !isRecord(location)) {
    const [part, value] = isRecord(metadata) ? ['location', location] : ['metadata', metadata];
    throw invalid(`The ${part} of ${quote(id)} is ${quote(value)}.`, 'Pass an object.');
  }
  const strings = [title, text];
  if (document.metadata) collectStrings(id, metadata, 1, strings);
  if (document.location) collectStrings(id, location, 1, strings);
  checkSize(id, strings);
}

/** Walks metadata, refusing what could not be stored, and gathers the text that makes up its size. */
function collectStrings(id: string, value: unknown, depth: number, strings: string[]): void {
  if (typeof value === 'string') {
    strings.push(value);
  } else if (Array.isArray(value) || isRecord(value)) {
    checkLimit("The depth of a document's metadata", depth, LIMITS.nestingDepth, 'Flatten it, and remove any cycle.');
    for (const [key, child] of Object.entries(value)) {
      strings.push(key);
      if (child !== undefined) collectStrings(id, child, depth + 1, strings);
    }
  } else if (value !== null && typeof value !== 'boolean' && !Number.isFinite(value instanceof Date ? +value : value)) {
    const remedy = 'Use strings, finite numbers, booleans, valid dates, null, arrays and plain objects.';
    throw invalid(`The metadata of ${quote(id)} holds ${quote(value)}, which cannot be stored.`, remedy);
  }
}

function checkSize(id: string, strings: readonly string[]): void {
  let units = 0;
  for (const text of strings) units += text.length;
  // A UTF-16 unit takes one to three bytes, so only a size near the limit has to be counted.
  if (units * 3 <= LIMITS.documentBytes) return;
  const bytes = units > LIMITS.documentBytes ? units : new TextEncoder().encode(strings.join('')).length;
  checkLimit(`The size of ${quote(id)} in bytes`, bytes, LIMITS.documentBytes, 'Split it into sections.');
}
