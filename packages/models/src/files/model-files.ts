import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { HybridError, messageOf } from '@hybrid/core';

/** The files of one model, wherever they are kept. */
export interface ModelFiles {
  /** Where `file` is on disk, or undefined if the model has no such file. */
  find(file: string): Promise<string | undefined>;
}

export function folderFiles(folder: string): ModelFiles {
  return { find: async (file) => ((await sizeOf(join(folder, file))) === undefined ? undefined : join(folder, file)) };
}

export async function sizeOf(path: string): Promise<number | undefined> {
  return (await stat(path).catch(() => undefined))?.size;
}

/** The parsed content of one of a model's settings files, or undefined if it has no such file. */
export async function readSettings<T extends object>(files: ModelFiles, file: string): Promise<T | undefined> {
  const path = await files.find(file);
  if (path === undefined) return undefined;
  try {
    return JSON.parse(await readFile(path, 'utf8'));
  } catch (error) {
    throw damagedFile(path, messageOf(error));
  }
}

export function damagedFile(path: string, reason: string): HybridError {
  const remedy = 'Replace it with a whole copy. A file in the cache is fetched again once you delete it.';
  return new HybridError('MODEL_UNAVAILABLE', `${path} cannot be read: ${reason}.`, remedy);
}
