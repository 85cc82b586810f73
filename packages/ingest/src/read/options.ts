import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { type Cancellable, checkChoice, checkKeys, invalidOption } from '@hybrid/core';
import { checkSectionLength } from '../split/pack.ts';
import { type FileFormat, FORMATS } from './formats.ts';

/** Which columns or keys of a record play which part. Case, spaces, hyphens and underscores in a name do not matter. */
export interface Columns {
  /** `false` numbers the rows instead. */
  id?: string | false | undefined;
  title?: string | false | undefined;
  /** What is searched, in this order. */
  text?: readonly string[] | undefined;
  vector?: string | false | undefined;
}

export interface ReadOptions extends Cancellable {
  /** Reads every file as this format, whatever its name. */
  format?: FileFormat | undefined;
  /** Whatever is left out is worked out for each table. */
  columns?: Columns | undefined;
  /** Gives a record its own id, with no source in front. */
  bareIds?: boolean | undefined;
  /** The encoding of text that has no byte-order mark, such as `windows-1252`. UTF-8 by default. */
  encoding?: string | undefined;
  /** What separates the cells of a CSV file. It is worked out by default. */
  delimiter?: string | undefined;
  /** The decimal mark in tables. It is worked out by default. */
  decimal?: '.' | ',' | undefined;
  /** The most characters in a section. 2,000 by default. */
  sectionLength?: number | undefined;
}

export interface PathOptions extends ReadOptions {
  /** Files in this folder are named relative to it, and others by their full path. The working folder by default. */
  root?: string | undefined;
  /** The source for the path `-`. Its extension gives the format. */
  name?: string | undefined;
  /** What the path `-` reads. Standard input by default. */
  stdin?: AsyncIterable<Uint8Array> | undefined;
}

/** The options that change what a file's documents are. */
export const SHAPING_KEYS = [
  'format',
  'columns',
  'bareIds',
  'encoding',
  'delimiter',
  'decimal',
  'sectionLength',
] as const;
export const PATH_KEYS = ['root', 'name', 'stdin'] as const;

const isName = (value: unknown): boolean => typeof value === 'string' && value !== '';

/** `otherKeys` are the options that the caller takes besides those of reading. */
export function checkOptions(options: PathOptions, otherKeys: readonly string[]): void {
  checkKeys('the options', options, [...SHAPING_KEYS, 'signal', ...otherKeys]);
  const { format, columns = {}, bareIds = false, encoding, delimiter, decimal = '.', sectionLength } = options;
  if (format !== undefined) checkChoice('format', format, FORMATS);
  checkChoice('bareIds', bareIds, [true, false]);
  checkChoice('decimal', decimal, ['.', ',']);
  checkSectionLength(sectionLength);
  checkColumns(columns);
  if (encoding !== undefined && !(isName(encoding) && normalizeEncoding(encoding))) {
    throw invalidOption('encoding', encoding, 'a name such as "windows-1252", "shift_jis" or "utf-16le"');
  }
  if (delimiter !== undefined && (!isName(delimiter) || /["\r\n]/.test(delimiter))) {
    throw invalidOption('delimiter', delimiter, 'a separator such as ";"');
  }
  for (const key of ['root', 'name'] as const) {
    if (options[key] !== undefined && !isName(options[key])) throw invalidOption(key, options[key], 'some text');
  }
}

function checkColumns(columns: Columns): void {
  checkKeys('columns', columns, ['id', 'title', 'text', 'vector']);
  const { text, ...single } = columns;
  for (const [part, name] of Object.entries(single)) {
    if (name === undefined || name === false || isName(name)) continue;
    throw invalidOption(`columns.${part}`, name, "a column's name, or false for none");
  }
  if (text !== undefined && !(Array.isArray(text) && text.length > 0 && text.every(isName))) {
    throw invalidOption('columns.text', text, 'a list of column names');
  }
}

export function checkPaths(paths: readonly string[]): void {
  if (!Array.isArray(paths)) throw invalidOption('paths', paths, 'an array, also for just one');
  for (const path of paths) if (!isName(path)) throw invalidOption('A path', path, 'a file, a folder, a glob or "-"');
}
