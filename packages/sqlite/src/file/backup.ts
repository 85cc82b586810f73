import { statSync } from 'node:fs';
import { HybridError } from '@hybrid/core';
import { named, storeError } from '../errors.ts';
import type { Connection } from '../reading/connection.ts';
import { isTaken, newFile } from './new-file.ts';

/** Copies one snapshot of the index, without its free pages, to a file that is no more readable than the original. */
export async function backUp(connection: Connection, path: string): Promise<void> {
  try {
    const mode = statSync(connection.file.path).mode | 0o600;
    const copy = (draft: string): Promise<unknown> => connection.inBackground('VACUUM INTO ?', draft);
    if (!isTaken(path) && (await newFile(path, mode, copy))) return;
  } catch (error) {
    throw storeError(path, error);
  }
  throw new HybridError('INVALID_OPTION', `${named(path)} already exists.`, 'Back up to a new path.');
}
