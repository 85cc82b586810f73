import { resolve } from 'node:path';
import { checkChoice, checkKeys, checkNumber, invalidOption } from '@hybrid/core';

export interface SqliteOptions {
  /** Refuses writes and never changes the file. The folder need not be writable. */
  readOnly?: boolean | undefined;
  /** Whether a missing file is created, along with its folders. It is unless the store is read-only. */
  create?: boolean | undefined;
  /** How many milliseconds a write waits for another writer before it fails with `STORE_BUSY`. No limit by default. */
  busyTimeout?: number | undefined;
}

export type Settings = { [Key in keyof SqliteOptions]-?: NonNullable<SqliteOptions[Key]> };

export function checkOptions(options: SqliteOptions): Settings {
  checkKeys("the store's options", options, ['readOnly', 'create', 'busyTimeout']);
  const { readOnly = false, create = true, busyTimeout = Infinity } = options;
  return {
    readOnly: checkChoice('readOnly', readOnly, [true, false]),
    create: checkChoice('create', create, [true, false]) && !readOnly,
    busyTimeout: busyTimeout === Infinity ? busyTimeout : checkNumber('busyTimeout', busyTimeout, { min: 0 }),
  };
}

/** Makes the path absolute, so that a later change of working folder does not move the file. */
export function checkPath(path: unknown): string {
  if (path === ':memory:') throw invalidOption('path', path, 'no store at all to keep an index in memory');
  if (typeof path !== 'string' || path === '' || path.includes('\0'))
    throw invalidOption('path', path, "a file's path");
  return resolve(path);
}
