import {
  type Embedder,
  type Engine,
  type EngineRecord,
  HybridError,
  type IndexSettings,
  type VectorEngine,
} from '@hybrid/core';
import { planSettings } from '../local/settings.ts';
import { MemoryStore } from '../memory/memory-store.ts';
import { NOTE } from './records.ts';
import { countsOf } from './served/totals.ts';

/** Rises with any change to the terms and marks that a document is given. */
const FORMAT = 1;

export function settingsRecord(settings: IndexSettings): EngineRecord {
  return { key: NOTE.settings, note: JSON.stringify({ format: FORMAT, settings }) };
}

export function settingsIn(record: EngineRecord | undefined): IndexSettings {
  if (record?.note === undefined) return {};
  const { format, settings } = JSON.parse(record.note);
  if (format === FORMAT) return settings;
  throw new HybridError(
    'NEWER_FORMAT',
    `The index has format ${format}, and this release reads ${FORMAT}.`,
    'Upgrade.',
  );
}

export async function settingsOn(engine: Engine): Promise<IndexSettings & { isNew: boolean }> {
  try {
    await engine.open();
    const settings = settingsIn((await engine.read([NOTE.settings]))[0]);
    if (settings.model !== undefined) return { ...settings, isNew: false };
    if (engine.legs === 'both') return { ...settings, isNew: (await countsOf(engine, undefined, {})).documents === 0 };
    // An adopted collection stores no settings, so only its vectors tell their length.
    const first = await firstDocument(engine);
    const dimensions = first?.embedding?.pieces[0]?.vector.length;
    return { ...(dimensions !== undefined && { dimensions }), ...settings, isNew: !first };
  } finally {
    await engine.close();
  }
}

async function firstDocument(engine: VectorEngine): Promise<EngineRecord | undefined> {
  for await (const page of engine.scan()) {
    const record = page.find(({ document }) => document);
    if (record) return record;
  }
  return undefined;
}

/** The stored settings with the chosen ones laid over them. Throws, as the embedded index does, if vectors would be lost. */
export async function settle(
  stored: IndexSettings,
  chosen: IndexSettings,
  embedder: Embedder | undefined,
): Promise<IndexSettings> {
  const store = new MemoryStore();
  await store.transaction((send) => send([{ type: 'settings', settings: stored }]));
  try {
    await store.transaction((send) => send(planSettings(store, chosen, { embedder })));
  } catch (error) {
    if (!(error instanceof HybridError && error.code === 'MODEL_MISMATCH')) throw error;
    // The embedded index's remedy is `reembed`, which no engine has.
    throw new HybridError(error.code, error.problem, 'Keep its model and embedded fields, or index into a new name.');
  }
  return store.state().settings;
}
