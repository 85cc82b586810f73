import type { Embedder } from '@hybrid/core';
import type { IndexOptions } from '@hybrid/server';
import { type Command, Option } from 'commander';
import { type DatabaseFlags, databaseFlag } from '../flags/database.ts';
import { addSettingsFlags, type SettingsFlags, settingsOf } from '../flags/settings.ts';
import { addModelFlags, embedderFor, type ModelFlags, NO_MODEL } from '../indexes/models.ts';

/** What `serve` and `mcp` both take. */
export interface ServedFlags extends DatabaseFlags, ModelFlags, SettingsFlags {
  data?: string;
}

export function addServedFlags(command: Command): void {
  command
    .optionsGroup('What to serve:')
    .addOption(databaseFlag())
    .addOption(new Option('--data <folder>', 'a folder of named indexes, each a <name>.db').env('HYBRID_DATA'));
  addSettingsFlags(command, { patterns: true });
  addModelFlags(command, { rerank: false });
}

/** Each index keeps its own model, or its lack of one, and a new one gets the default. Each model runs once. */
export function servedIndexes(flags: ServedFlags, command: Command): IndexOptions {
  const embedders = new Map<string | undefined, Embedder>();
  const hasFile = flags.data === undefined || command.getOptionValueSource('db') !== 'default';
  return {
    ...settingsOf(flags),
    db: hasFile ? flags.db : undefined,
    data: flags.data,
    async embedder({ model, isNew }) {
      const embedder = await embedderFor(flags.model ?? model ?? (isNew ? undefined : NO_MODEL), flags);
      if (embedder && !embedders.has(embedder.model)) embedders.set(embedder.model, embedder);
      return embedders.get(embedder?.model);
    },
  };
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
