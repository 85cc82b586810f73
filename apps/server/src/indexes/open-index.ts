import { availableParallelism } from 'node:os';
import { checkNumber, invalidOption } from '@hybrid/core';
import { type Embedder, type Engine, HybridIndex, type OpenOptions } from '@hybrid/search';
import { type SqliteStore, sqliteStore } from '@hybrid/sqlite';
import { Helpers } from '../helpers/helpers.ts';
import type { IndexOptions } from './options.ts';

/** With more, the server has no time left for anything but HTTP. */
const USUAL_PROCESSES = Math.min(availableParallelism(), 4);

export interface Served {
  index: HybridIndex;
  /** Both are absent for an index that was handed over open. */
  store?: SqliteStore;
  engine?: Engine;
  embedder?: Embedder | undefined;
  helpers?: Helpers;
}

export async function closeServed({ index, helpers }: Served): Promise<void> {
  await helpers?.close();
  await index.close();
}

/** The options that go to `HybridIndex.open` as they are. */
function openOptionsOf({
  db,
  engine,
  data,
  indexes,
  embedder,
  readOnly,
  processes,
  ...open
}: IndexOptions): OpenOptions {
  return open;
}

/** With `keepSettings`, the settings in `options` fill in only what the file has not stored. */
export async function openIndex(
  path: string,
  options: IndexOptions,
  { keepSettings }: { keepSettings?: boolean } = {},
): Promise<Served> {
  const { embedder: choice, readOnly, processes = USUAL_PROCESSES } = options;
  const open = openOptionsOf(options);
  checkNumber('processes', processes, { min: 1, integer: true });
  const store = sqliteStore(path, { readOnly });
  await store.open();
  try {
    const { settings } = store.state();
    const { model: _model, dimensions: _dimensions, ...stored } = settings;
    if (keepSettings) Object.assign(open, stored);
    const embedder = typeof choice === 'function' ? await choice({ ...settings, isNew: store.isNew() }) : choice;
    const index = await HybridIndex.open({ ...open, embedding: open.embedding ?? 'background', store, embedder });
    const { language, fields, synonyms, ranking } = open;
    const setup = { path: store.path, settings: readOnly ? { language, fields, synonyms, ranking } : {} };
    return { index, store, embedder, helpers: new Helpers(setup, processes - 1) };
  } catch (error) {
    await store.close();
    throw error;
  }
}

/** A write waits for its vectors, since servers that share an engine would all embed the same waiting documents. */
export async function openEngine(engine: Engine, options: IndexOptions): Promise<Served> {
  const { embedder: choice, readOnly } = options;
  if (readOnly && !engine.readOnly) throw invalidOption('engine', engine, 'one that is `readOnly` too');
  const embedder = typeof choice === 'function' ? await choice(await HybridIndex.settingsOn(engine)) : choice;
  return { index: await HybridIndex.open({ ...openOptionsOf(options), engine, embedder }), engine, embedder };
}
