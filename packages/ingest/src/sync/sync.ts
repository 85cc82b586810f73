import { setTimeout as sleep } from 'node:timers/promises';
import { checkChoice, emptyWriteResult, HybridError, type SourceTarget } from '@hybrid/core';
import { listFiles } from '../files/list-files.ts';
import type { ListedFile, Listing } from '../files/listing.ts';
import { holdsRecords } from '../read/formats.ts';
import { checkOptions, checkPaths, PATH_KEYS } from '../read/options.ts';
import { type Content, contentOf } from '../read/read-content.ts';
import { invalidFile, noteOf, type Problem, problemOf } from '../read/report.ts';
import { readFingerprint, unsettledFor, writeFingerprint } from './fingerprint.ts';
import { type Known, planSync } from './plan.ts';
import { type Recipe, recipesOf } from './recipes.ts';
import { openStandardInput } from './standard-input.ts';
import type { SyncOptions, SyncProgress, SyncResult } from './types.ts';
import { Writer } from './writer.ts';

/**
 * Makes an index match files, folders, globs and `-` (standard input). It reads only the files that changed, removes
 * those that are gone from under `paths`, and leaves other sources alone. A file that cannot be read is listed in
 * `problems` and keeps what the index had from it. After an abort, the next call carries on from the last file written.
 */
export async function sync(
  target: SourceTarget,
  paths: readonly string[],
  options: SyncOptions = {},
): Promise<SyncResult> {
  checkSync(paths, options);
  return syncListing(target, await listFiles(paths, options), options, { piped: paths.includes('-') });
}

export function checkSync(paths: readonly string[], options: SyncOptions): void {
  checkPaths(paths);
  checkOptions(options, [...PATH_KEYS, 'prune', 'forgetOptions', 'onProgress']);
  checkChoice('prune', options.prune ?? false, [true, false]);
  checkChoice('forgetOptions', options.forgetOptions ?? false, [true, false]);
  options.signal?.throwIfAborted();
}

interface Run {
  piped?: boolean;
  /** The problem of a file that is known to fail as it stands. */
  knownProblem?(file: ListedFile): Problem | undefined;
}

export async function syncListing(
  target: SourceTarget,
  listing: Listing,
  options: SyncOptions,
  run: Run,
): Promise<SyncResult> {
  const known: Known = new Map((await target.sources()).map(({ source, fingerprint }) => [source, fingerprint]));
  const recipes = recipesOf(options);
  const recipeFor = (source: string): Recipe => recipes(readFingerprint(known.get(source))?.saved);
  const { changed: files, gone, doubtful, taken, rootsOf } = planSync(listing, known, recipes, options.root);
  const removed = options.prune ? [...gone, ...doubtful] : gone;
  const result = emptyResult(listing, listing.files.size - files.length, options.prune ? [] : doubtful);
  // To prune is to say that the path is gone on purpose.
  if (options.prune && doubtful.length > 0)
    result.problems = result.problems.filter(({ error }) => error.code !== 'NOT_FOUND');

  const progress: SyncProgress = {
    source: '',
    files: { done: 0, total: files.length + (run.piped ? 1 : 0) },
    bytes: { done: 0, total: files.reduce((sum, { stats }) => sum + stats.size, 0) },
    documents: 0,
  };
  const writer = new Writer(target, { known, removed }, options, result, progress);
  const put = async (
    content: Content,
    recipe: Recipe,
    fingerprint: string | undefined,
    skipBinary: boolean,
  ): Promise<void> => {
    options.signal?.throwIfAborted();
    const bytesAfter = progress.bytes.done + (content.size ?? 0);
    progress.source = content.source;
    await writer.put(
      { ...content, chunks: counted(content, progress, options) },
      recipe.options,
      fingerprint,
      skipBinary,
    );
    progress.files.done++;
    progress.bytes.done = Math.max(progress.bytes.done, bytesAfter);
    tell(progress, options);
  };
  const putFile = (file: ListedFile): Promise<void> => {
    const recipe = recipeFor(file.source);
    const fingerprint = writeFingerprint(file, recipe.hash, recipe.saved, rootsOf(file.source));
    return put(contentOf(file), recipe, fingerprint, file.depth > 0);
  };

  for (const file of files) {
    const loss = taken.has(file.source) ? takenProblem(file) : emptiedProblem(file, known);
    const problem = run.knownProblem?.(file) ?? (options.prune ? undefined : loss);
    if (problem) {
      result.files.failed++;
      result.problems.push(problem);
      progress.files.done++;
      progress.bytes.done += file.stats.size;
      tell(progress, options);
      continue;
    }
    const wait = unsettledFor(file);
    if (wait > 0) await sleep(wait);
    await putFile(file);
  }
  await writer.settle();
  await retryRefused(files, writer, (file) => {
    progress.files.total++;
    progress.bytes.total += file.stats.size;
    return putFile(file);
  });
  if (run.piped) {
    const input = await openStandardInput(options, known);
    writer.release(input.takesFrom);
    if (!input.empty || options.prune) await put(input, recipes(), input.fingerprint, false);
    else
      result.problems.push(
        problemOf(
          options.name ?? 'stdin',
          new HybridError('NOT_FOUND', 'The input is empty.', 'Check what is piped in.'),
        ),
      );
  }
  // Removals come last, so that a file that was only moved still finds its vectors in the index.
  for (const source of removed) await writer.remove(source);
  await writer.settle();
  // A message about a column or an encoding would puzzle someone who gave neither.
  for (const source of new Set(result.problems.map(({ source }) => source))) {
    const { inherits, saved } = recipeFor(source);
    if (inherits && listing.files.has(source))
      result.notes.push(noteOf(source, `It keeps options from an earlier run, and is read with ${saved}.`));
  }
  return result;
}

/** Tries refused files again, each alone, for as long as writing one may have freed an id for another. */
async function retryRefused(
  files: ListedFile[],
  writer: Writer,
  put: (file: ListedFile) => Promise<void>,
): Promise<void> {
  const isRefused = ({ source }: ListedFile): boolean => writer.hasRefused(source);
  let refused = files.length > 1 ? files.filter(isRefused) : [];
  while (refused.length > 0) {
    for (const file of refused) {
      writer.forget(file.source);
      await put(file);
      await writer.settle();
    }
    const left = refused.filter(isRefused);
    refused = left.length < refused.length ? left : [];
  }
}

function takenProblem({ source }: ListedFile): Problem {
  const remedy = 'To keep both, run from the folder that the first was indexed from. To replace it, prune.';
  return problemOf(source, invalidFile('The index has a file of this name from another working folder.', remedy));
}

/** A table with not even a header left is what a failed export leaves. A note may be cleared on purpose. */
function emptiedProblem({ source, stats }: ListedFile, known: Known): Problem | undefined {
  const before = readFingerprint(known.get(source));
  if (stats.size > 0 || !before || before.size === 0 || !holdsRecords(source)) return undefined;
  return problemOf(source, invalidFile('It is now empty, so its rows were kept.', 'Export it again, or prune it.'));
}

function emptyResult({ skipped, problems, notes }: Listing, unchanged: number, kept: string[]): SyncResult {
  return {
    files: { added: 0, updated: 0, unchanged, removed: 0, skipped, failed: 0 },
    documents: emptyWriteResult(),
    problems: [...problems],
    notes: [...notes],
    kept,
  };
}

async function* counted({ chunks }: Content, progress: SyncProgress, options: SyncOptions): AsyncIterable<Uint8Array> {
  for await (const chunk of chunks) {
    options.signal?.throwIfAborted();
    progress.bytes.done += chunk.length;
    progress.bytes.total = Math.max(progress.bytes.total, progress.bytes.done);
    tell(progress, options);
    yield chunk;
  }
}

function tell(progress: SyncProgress, { onProgress }: SyncOptions): void {
  onProgress?.({ ...progress, files: { ...progress.files }, bytes: { ...progress.bytes } });
}
