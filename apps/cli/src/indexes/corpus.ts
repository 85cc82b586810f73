import type { Embedder, Engine, Fields } from '@hybrid/core';
import type { HybridIndex } from '@hybrid/search';
import { type Command, Option } from 'commander';
import { addPlaceFlags, namedPlace, type PlaceFlags } from '../flags/database.ts';
import { addFileFlags, type FileFlags } from '../flags/files.ts';
import { addSettingsFlags, fieldsOver, type SettingsFlags, settingsOf } from '../flags/settings.ts';
import { embedPending, readFiles } from './fill.ts';
import { addModelFlags, embedderFor, type ModelFlags, NO_MODEL, rerankerFor } from './models.ts';
import { openPlace, rootOf, withIndex } from './open.ts';

/** What to search: an index on disk, or files that are read into memory for this one command. */
export interface CorpusFlags extends PlaceFlags, FileFlags, ModelFlags, SettingsFlags {
  from?: string[];
}

export interface Corpus {
  index: HybridIndex;
  /** The folder that its sources are named from. */
  root: string;
  embedder: Embedder | undefined;
  engine: Engine | undefined;
}

export interface CorpusOptions {
  /** Without vectors no model is loaded, and nothing is embedded. */
  vectors: boolean;
  wrapEmbedder?: (embedder: Embedder) => Embedder;
  /** Fills an index in memory, in place of `--db` and `--from`. */
  fill?: ((index: HybridIndex) => Promise<void>) | undefined;
}

export function addCorpusFlags(command: Command, { rerank }: { rerank: boolean }): void {
  addPlaceFlags(command.optionsGroup('What to search:'))
    .addOption(new Option('--from <paths...>', 'files, folders or globs, read afresh in place of an index'))
    .hook('preAction', () => {
      const named = namedPlace(command);
      if (command.opts().from && named) command.error(`error: Pass either --${named} or --from.`);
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
  const place = fill || flags.from ? undefined : await openPlace(flags, 'read');
  const root = (place && rootOf(flags)) ?? process.cwd();
  const model = flags.model ?? (place && (place.settings.model ?? NO_MODEL));
  const plain = vectors ? await embedderFor(model, flags) : undefined;
  const embedder = plain && wrapEmbedder(plain);
  const reranker = await rerankerFor(flags);
  const settings = settingsOf(flags, place?.settings);
  if (place && settings.fields) settings.fields = laidOver(place.settings.fields, settings.fields);
  return withIndex({ ...settings, ...place?.options, embedder, reranker }, async (index) => {
    if (fill) await fill(index);
    else if (flags.from) await readFiles(index, flags.from, flags);
    if (!place && embedder) await embedPending(index);
    return work({ index, root, embedder, engine: place?.options.engine });
  });
}

/** A search can weigh and add fields for itself, but what the vectors were made from is settled. */
function laidOver(stored: Fields = {}, chosen: Fields): Fields {
  const isEmbedded = (name: string): boolean =>
    stored[name]?.embed ?? (name in stored || !name.startsWith('metadata.'));
  return fieldsOver(
    stored,
    Object.entries(chosen).map(([name, options]) => [name, { ...options, embed: isEmbedded(name) }]),
  );
}
