import { existsSync } from 'node:fs';
import { type Embedder, HybridError, type IndexSettings, messageOf } from '@hybrid/core';
import type { SyncOptions, SyncResult } from '@hybrid/ingest';
import type { HybridIndex, IndexStatus } from '@hybrid/search';
import { type Command, Option } from 'commander';
import { EXIT } from '../exit-codes.ts';
import { addPlaceFlags, type PlaceFlags } from '../flags/database.ts';
import { addFileFlags, type FileFlags, fileOptionsOf } from '../flags/files.ts';
import { addSettingsFlags, type SettingsFlags, settingsOf } from '../flags/settings.ts';
import { embedPending, reportSync, syncOptionsOf } from '../indexes/fill.ts';
import { addModelFlags, embedderFor, type ModelFlags, NO_MODEL } from '../indexes/models.ts';
import { openPlace, type Place, rootOf, withIndex } from '../indexes/open.ts';
import { print, printJson, tell } from '../output/print.ts';
import { embeddingNote } from '../output/results.ts';
import { counted, harmless } from '../output/text.ts';

interface Flags extends PlaceFlags, FileFlags, ModelFlags, SettingsFlags {
  watch?: boolean;
  prune?: boolean;
  forgetFlags?: boolean;
  json?: boolean;
}

interface Job {
  index: HybridIndex;
  paths: string[];
  options: SyncOptions;
  embeds: boolean;
}

const EXAMPLES = `
Examples:
  hybrid index ~/docs --watch
  hybrid index products.csv --id-column sku --text-column name,description --field sku:identifier
  curl https://example.com/faq.json | hybrid index - --name faq.json
  hybrid index --model paraphrase-multilingual-MiniLM-L12-v2      (move the index to another model)
  hybrid index docs --model openai:nomic-embed-text --endpoint http://localhost:11434/v1`;

export function addIndex(program: Command): void {
  const command = program
    .command('index')
    .description('add files to an index, or bring it up to date')
    .argument('[paths...]', 'files, folders, globs, or - for standard input; with none, finish embedding');
  addPlaceFlags(command)
    .addOption(new Option('-w, --watch', 'keep following changes').conflicts('json'))
    .option('--prune', 'also remove what came from a path that is now missing or empty')
    .option('--json', 'print what changed as JSON')
    .addHelpText('after', EXAMPLES);
  addModelFlags(command, { rerank: false });
  addSettingsFlags(command, { patterns: false });
  addFileFlags(command);
  command.option('--forget-flags', 'drop the flags above that these files keep from earlier runs');
  command.action(async (paths: string[], flags: Flags) => {
    if (
      paths.length === 0 &&
      (flags.watch || flags.prune || shapesFiles(flags) || !(flags.engine || existsSync(flags.db)))
    ) {
      command.error('error: Name the files or folders to index, or - for standard input.');
    }
    const place = await openPlace(flags, paths.length > 0 ? 'create' : 'write');
    const { routing, ...settings } = settingsOf(flags, place.settings);
    if (routing) tell('An index does not keep patterns. Pass --settings to each search too.');
    const embedder = await chooseEmbedder(place, flags);
    const signal = interruption();
    await withIndex({ ...settings, ...place.options, embedder, reembed: !flags.engine }, async (index) => {
      if (!flags.engine) await tellOfDroppedVectors(place.settings, index);
      const { prune, forgetFlags: forgetOptions } = flags;
      const options = { ...syncOptionsOf(flags), root: rootOf(flags), prune, forgetOptions, signal };
      const job = { index, paths, options, embeds: embedder !== undefined };
      try {
        await (flags.watch ? follow(job) : indexOnce(job, flags));
      } catch (error) {
        if (!signal.aborted) throw error;
        tell('Stopped. What was done is saved, and the same command carries on from here.');
        process.exitCode = EXIT.interrupted;
      }
    });
  });
}

/** With no paths, these flags would do nothing. */
const shapesFiles = (flags: Flags): boolean => flags.forgetFlags || Object.keys(fileOptionsOf(flags)).length > 0;

/** A new index gets the default model. From then on it keeps its own, or its lack of one, unless told otherwise. */
async function chooseEmbedder({ settings, isNew }: Place, flags: Flags): Promise<Embedder | undefined> {
  const embedder = await embedderFor(flags.model ?? settings.model ?? (isNew ? undefined : NO_MODEL), flags);
  // Another model costs the index all its vectors, and so may other fields, so the model must first be seen to work.
  // A folder's model is another one as soon as its weights change, with no flag given.
  const hasChanged = settings.model !== undefined && embedder?.model !== settings.model;
  const atRisk = hasChanged || flags.model !== undefined || settingsOf(flags).fields !== undefined;
  if (atRisk) await embedder?.embedQuery('test');
  return embedder;
}

/** An index forgets its dimensions together with its vectors. */
async function tellOfDroppedVectors(before: IndexSettings, index: HybridIndex): Promise<void> {
  if (before.dimensions === undefined) return;
  const { documents, settings } = await index.status();
  if (settings.dimensions !== undefined) return;
  const cause = settings.model === before.model ? 'Other fields are now embedded' : 'The model has changed';
  tell(`${cause}, so the index's vectors were dropped, and will be made again for ${counted(documents, 'document')}.`);
}

/** The first Ctrl-C stops the work at a safe point. A second ends the process, which the store survives as well. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => controller.abort());
  return controller.signal;
}

async function indexOnce({ index, paths, options, embeds }: Job, { json }: Flags): Promise<void> {
  const { sync } = await import('@hybrid/ingest');
  const result = await sync(index, paths, options);
  reportSync(result);
  if (!json && paths.length > 0) print([summaryOf(result)]);
  const { documents, embedded } = await index.status();
  if (embeds && embedded < documents) {
    tell(`Keyword search is ready. Embedding ${counted(documents - embedded, 'document')}; Ctrl-C loses nothing.`);
    result.documents.embedded = await embedPending(index, options.signal).catch(explainModelFailure);
  }
  const problems = result.problems.map(({ source, error: { code, message } }) => ({ source, code, message }));
  if (json) printJson({ ...result, problems });
  else print([stateOf(await index.status())]);
}

function stateOf({ documents, embedded, settings: { model } }: IndexStatus): string {
  if (documents === 0) return 'The index is empty.';
  const start = `The index has ${counted(documents, 'document')}, searchable by keyword`;
  if (!model) return `${start}.`;
  return embedded < documents ? `${start}. ${embeddingNote(embedded, documents)}` : `${start} and by meaning.`;
}

function explainModelFailure(error: unknown): never {
  if (!(error instanceof HybridError)) throw error;
  throw new HybridError(error.code, error.message, 'Keyword search works meanwhile, and `hybrid index` carries on.');
}

/** Embedding runs beside the watching, so a changed file is found by keyword however many others wait for vectors. */
async function follow({ index, paths, options, embeds }: Job): Promise<void> {
  const { watch } = await import('@hybrid/ingest');
  const { signal } = options;
  const embed = async (): Promise<void> => {
    try {
      const count = await embedPending(index, signal);
      if (count > 0) print([`Embedded ${counted(count, 'document')}.`]);
    } catch (error) {
      if (!signal?.aborted) tell(`error: ${harmless(messageOf(error))} The next change tries again.`);
    }
  };
  let embedding = Promise.resolve();
  tell('Watching for changes. Ctrl-C stops.');
  for await (const result of watch(index, paths, options)) {
    reportSync(result);
    print([summaryOf(result)]);
    if (embeds) embedding = embedding.then(embed);
  }
  await embedding;
}

function summaryOf({ files, documents: { embedded: _, ...documents } }: SyncResult): string {
  const listed = (counts: Record<string, number>): string =>
    Object.entries(counts)
      .filter(([, count]) => count > 0)
      .map(([what, count]) => `${count.toLocaleString('en')} ${what}`)
      .join(', ');
  return `Files: ${listed(files) || 'none found'}. Documents: ${listed(documents) || 'no change'}.`;
}
