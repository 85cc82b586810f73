import type { Embedder, Fields } from '@hybrid/core';
import type { HybridIndex } from '@hybrid/search';
import { type Command, Option } from 'commander';
import { type DatabaseFlags, databaseFlag } from '../flags/database.ts';
import { addFileFlags, type FileFlags } from '../flags/files.ts';
import { addSettingsFlags, type SettingsFlags, settingsOf } from '../flags/settings.ts';
import { embedPending, readFiles } from './fill.ts';
import { addModelFlags, embedderFor, type ModelFlags, NO_MODEL, rerankerFor } from './models.ts';
import { openStore, rootOf, withIndex } from './open.ts';

/** What to search: an index on disk, or files that are read into memory for this one command. */
export interface CorpusFlags extends DatabaseFlags, FileFlags, ModelFlags, SettingsFlags {
  from?: string[];
}

export interface Corpus {
  index: HybridIndex;
  /** The folder that its sources are named from. */
  root: string;
  embedder: Embedder | undefined;
}

export interface CorpusOptions {
  /** Without vectors no model is loaded, and nothing is embedded. */
  vectors: boolean;
  wrapEmbedder?: (embedder: Embedder) => Embedder;
  /** Fills an index in memory, in place of `--db` and `--from`. */
  fill?: ((index: HybridIndex) => Promise<void>) | undefined;
}

export function addCorpusFlags(command: Command, { rerank }: { rerank: boolean }): void {
  command
    .optionsGroup('What to search:')
    .addOption(databaseFlag())
    .addOption(new Option('--from <paths...>', 'files, folders or globs, read afresh in place of an index'))
    .hook('preAction', () => {
      if (!command.opts().from || command.getOptionValueSource('db') !== 'cli') return;
      command.error('error: Pass either --db or --from.');
    });
  addModelFlags(command, { rerank });
  addSettingsFlags(command, { patterns: true });
  addFileFlags(command);
}

export async function withCorpus<T>(
  flags: CorpusFlags,
  { vectors, wrapEmbedder = (embedder) => embedder, fill }: CorpusOptions,
  work: (corpus: Corpus) => Promise<T>,
): Promise<T> {
  const store = fill || flags.from ? undefined : await openStore(flags.db, 'read');
  const root = store ? rootOf(flags.db) : process.cwd();
  const model = flags.model ?? (store && (store.state().settings.model ?? NO_MODEL));
  const plain = vectors ? await embedderFor(model, flags) : undefined;
  const embedder = plain && wrapEmbedder(plain);
  const reranker = await rerankerFor(flags);
  const settings = settingsOf(flags);
  if (store && settings.fields) settings.fields = laidOver(store.state().settings.fields, settings.fields);
  return withIndex({ ...settings, store, embedder, reranker }, async (index) => {
    if (fill) await fill(index);
    else if (flags.from) await readFiles(index, flags.from, flags);
    if (!store && embedder) await embedPending(index);
    return work({ index, root, embedder });
  });
}

/** A search can weigh and add fields for itself, but what the vectors were made from is settled. */
function laidOver(stored: Fields = {}, chosen: Fields): Fields {
  const fields = { ...stored };
  for (const [name, options] of Object.entries(chosen)) {
    const embed = stored[name]?.embed ?? (name in stored || !name.startsWith('metadata.'));
    fields[name] = { ...stored[name], ...options, embed };
  }
  return fields;
}
