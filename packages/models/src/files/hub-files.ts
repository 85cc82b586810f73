import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Download } from './download.ts';
import { type ModelFiles, sizeOf } from './model-files.ts';
import { writeAtomically } from './write-atomically.ts';

/** Lists each file's size, or null for one that the model lacks, so that a full cache asks the hub nothing. */
const MANIFEST = 'manifest.json';

/** Lends `use` the files of a model on the hub, each of which is downloaded unless the cache has all of it. */
export async function withHubFiles<T>(
  cacheDir: string,
  source: Pick<Download, 'model' | 'signal' | 'onProgress'>,
  use: (files: ModelFiles) => Promise<T>,
): Promise<T> {
  const folder = join(cacheDir, 'models', source.model);
  const sizes = await readManifest(folder);
  let changed = false;

  async function find(file: string): Promise<string | undefined> {
    const destination = join(folder, file);
    if (sizes.get(file) === null) return undefined;
    if (sizes.has(file) && sizes.get(file) === (await sizeOf(destination))) return destination;
    // Loaded only now, since Node's cryptography is slow to start and a full cache has no use for it.
    const { download } = await import('./download.ts');
    const exists = await download({ ...source, file, destination });
    sizes.set(file, exists ? (await sizeOf(destination))! : null);
    changed = true;
    return exists ? destination : undefined;
  }

  const result = await use({ find });
  // Only a model that proved complete is recorded, so that a hub's passing fault is not remembered.
  if (changed) await writeAtomically(join(folder, MANIFEST), JSON.stringify([...sizes]));
  return result;
}

async function readManifest(folder: string): Promise<Map<string, number | null>> {
  try {
    return new Map(JSON.parse(await readFile(join(folder, MANIFEST), 'utf8')));
  } catch {
    return new Map();
  }
}
