import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { type Embedder, HybridError, type IndexSettings } from '@hybrid/core';
import type { IndexOptions } from '@hybrid/server';
import { type Command, Option } from 'commander';
import { addPlaceFlags, type PlaceFlags } from '../flags/database.ts';
import { addSettingsFlags, type Settings, type SettingsFlags, settingsOf } from '../flags/settings.ts';
import { addModelFlags, embedderFor, type ModelFlags, NO_MODEL } from '../indexes/models.ts';
import { openPlace } from '../indexes/open.ts';

/** What `serve` and `mcp` both take. */
export interface ServedFlags extends PlaceFlags, ModelFlags, SettingsFlags {
  data?: string;
}

export function addServedFlags(command: Command): void {
  addPlaceFlags(command.optionsGroup('What to serve:')).addOption(
    new Option('--data <folder>', 'a folder of named indexes, each a <name>.db').env('HYBRID_DATA'),
  );
  addSettingsFlags(command, { patterns: true });
  addModelFlags(command, { rerank: false });
}

/**
 * Each index keeps its own model, or its lack of one, and a new one gets `--model` or the default. `none` holds for
 * every index, and one whose vectors were supplied or adopted cannot say what made them.
 */
function modelFor(stored: IndexSettings & { isNew: boolean }, { model }: ServedFlags): string | undefined {
  if (model === NO_MODEL) return NO_MODEL;
  if (stored.model !== undefined) return stored.model;
  if (stored.isNew) return model;
  return stored.dimensions === undefined ? NO_MODEL : (model ?? NO_MODEL);
}

/** Each model runs once, however many indexes use it. */
export async function servedIndexes(
  flags: ServedFlags & Pick<IndexOptions, 'readOnly'>,
  command: Command,
): Promise<IndexOptions> {
  const { engine: url, readOnly } = flags;
  const embedders = new Map<string | undefined, Embedder>();
  const hasFile = flags.data === undefined || command.getOptionValueSource('db') !== 'default';
  return {
    ...(await servedSettings(flags, hasFile, command)),
    db: hasFile && url === undefined ? flags.db : undefined,
    engine: url === undefined ? undefined : await (await import('@hybrid/engines')).engineAt(url, { readOnly }),
    data: flags.data,
    async embedder(stored) {
      const embedder = await embedderFor(modelFor(stored, flags), flags);
      if (embedder && !embedders.has(embedder.model)) embedders.set(embedder.model, embedder);
      return embedders.get(embedder?.model);
    },
  };
}

/** `--field` and `--synonym` add to what the index of `--db` or `--engine` has stored. */
async function servedSettings(flags: ServedFlags, hasFile: boolean, command: Command): Promise<Settings> {
  const plain = settingsOf(flags);
  const mayExist = flags.engine !== undefined || (hasFile && existsSync(flags.db));
  if (!mayExist || !(flags.field || flags.synonym)) return plain;
  const settings = settingsOf(flags, await storedSettings(flags));
  // The indexes of a folder start from the same settings, and must not gain another index's.
  if (flags.data !== undefined && !isDeepStrictEqual(settings, plain)) {
    command.error("error: Beside --data, --field and --synonym would replace an index's own. Use `hybrid index`.");
  }
  return settings;
}

async function storedSettings(flags: PlaceFlags): Promise<IndexSettings> {
  try {
    const { options, settings } = await openPlace(flags, 'read');
    await options.store?.close();
    return settings;
  } catch (error) {
    if (error instanceof HybridError && error.code === 'NOT_FOUND') return {};
    throw error;
  }
}

/** Resolves at the first request to stop. A second one ends the process at once, as it would have anyway. */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      process.off('SIGINT', stop).off('SIGTERM', stop);
      resolve();
    };
    process.on('SIGINT', stop).on('SIGTERM', stop);
  });
}
