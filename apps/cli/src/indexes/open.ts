import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { HybridError, type IndexSettings } from '@hybrid/core';
import type { HybridIndex, OpenOptions } from '@hybrid/search';
import type { SqliteStore } from '@hybrid/sqlite';
import type { PlaceFlags } from '../flags/database.ts';

/** A command has no one else to serve, so it waits for a model that is still downloading. */
const MODEL_PATIENCE_MS = 3_600_000;

type Access = 'read' | 'write' | 'create';

export async function openStore(db: string, access: Access): Promise<SqliteStore> {
  if (access !== 'create' && !existsSync(db)) {
    const remedy = 'Make one with `hybrid index <paths…>`, or name another with --db.';
    throw new HybridError('NOT_FOUND', `There is no index at ${db}.`, remedy);
  }
  const { sqliteStore } = await import('@hybrid/sqlite');
  const store = sqliteStore(db, { readOnly: access === 'read' });
  await store.open();
  return store;
}

/** Where an index lives, and what it remembers. */
export interface Place {
  options: Pick<OpenOptions, 'store' | 'engine'>;
  settings: IndexSettings;
  isNew: boolean;
}

export async function openPlace({ db, engine: url }: PlaceFlags, access: Access): Promise<Place> {
  if (url === undefined) {
    const store = await openStore(db, access);
    return { options: { store }, settings: store.state().settings, isNew: store.isNew() };
  }
  const [{ engineAt }, { HybridIndex }] = await Promise.all([import('@hybrid/engines'), import('@hybrid/search')]);
  // Only a read-only engine refuses a missing index, where any other would create it.
  const { isNew, ...settings } = await HybridIndex.settingsOn(await engineAt(url, { readOnly: access !== 'create' }));
  return { options: { engine: await engineAt(url, { readOnly: access === 'read' }) }, settings, isNew };
}

/**
 * Sources are named from this folder, so an index moves with its files, and works from any working folder. An index on
 * an engine has none, which leaves the working folder.
 */
export function rootOf({ db, engine }: PlaceFlags): string | undefined {
  if (engine !== undefined) return undefined;
  const folder = dirname(resolve(db));
  return basename(folder) === '.hybrid' ? dirname(folder) : folder;
}

/** Opens an index for the length of `work`. Nothing is embedded until `embedPending` is called. */
export async function withIndex<T>(options: OpenOptions, work: (index: HybridIndex) => Promise<T>): Promise<T> {
  const { HybridIndex } = await import('@hybrid/search');
  const index = await HybridIndex.open({ embedding: 'manual', embedTimeout: MODEL_PATIENCE_MS, ...options });
  try {
    return await work(index);
  } finally {
    await index.close();
  }
}
