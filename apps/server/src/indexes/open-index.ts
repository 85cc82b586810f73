import { type Embedder, HybridIndex } from '@hybrid/search';
import { type SqliteStore, sqliteStore } from '@hybrid/sqlite';
import type { IndexOptions } from './options.ts';

export interface Served {
  index: HybridIndex;
  /** Absent for an index that was handed over open. */
  store?: SqliteStore;
  embedder?: Embedder | undefined;
}

/** The one place where the server opens an index. */
export async function openIndex(path: string, options: IndexOptions): Promise<Served> {
  const { db: _db, data: _data, indexes: _indexes, embedder: choice, readOnly, ...open } = options;
  const store = sqliteStore(path, { readOnly });
  await store.open();
  try {
    const { settings, revision } = store.state();
    const embedder = typeof choice === 'function' ? await choice({ ...settings, isNew: revision === 0 }) : choice;
    const index = await HybridIndex.open({ ...open, embedding: open.embedding ?? 'background', store, embedder });
    return { index, store, embedder };
  } catch (error) {
    await store.close();
    throw error;
  }
}
