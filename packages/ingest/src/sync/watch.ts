import { type ErrorCode, invalidOption, type SourceTarget } from '@hybrid/core';
import { listFiles } from '../files/list-files.ts';
import type { ListedFile, Listing } from '../files/listing.ts';
import type { Problem } from '../read/report.ts';
import { stampOf } from './fingerprint.ts';
import { FolderWatcher } from './folder-watcher.ts';
import { checkSync, syncListing } from './sync.ts';
import type { SyncOptions, SyncResult } from './types.ts';

/**
 * Syncs, and then again whenever the files change. It yields the first result, and each later one that changed the
 * index or has other problems than the last. It ends when `signal` is aborted or the loop is left.
 */
export async function* watch(
  target: SourceTarget,
  paths: readonly string[],
  options: SyncOptions = {},
): AsyncIterable<SyncResult> {
  checkSync(paths, options);
  if (paths.includes('-')) throw invalidOption('A watched path', '-', 'files, folders or globs');
  let faults = new Map<string, Problem>();
  let lastProblems: string | undefined;
  while (!options.signal?.aborted) {
    // Each folder is watched before it is read, so no change falls between a listing and the wait that follows it.
    const watcher = new FolderWatcher();
    try {
      const listing = await listFiles(paths, options, (folder, name) => watcher.add(folder, name));
      const result = await syncListing(target, listing, options, {
        knownProblem: (file) => faults.get(versionOf(file)),
      });
      faults = faultsOf(listing, result);
      const { added, updated, removed } = result.files;
      const problems = result.problems.map(({ error }) => error.message).join('\n');
      if (added + updated + removed > 0 || problems !== lastProblems) yield result;
      lastProblems = problems;
      await watcher.next(options.signal);
    } catch (error) {
      if (!options.signal?.aborted) throw error;
    } finally {
      watcher.close();
    }
  }
}

const versionOf = (file: ListedFile): string => stampOf(file, file.source);

/** These can end while the file stays as it is: a permission is given, or another file lets go of an id. */
const PASSING: readonly ErrorCode[] = ['FILE_UNREADABLE', 'INVALID_DOCUMENT'];

/** A broken file is not parsed again until it changes. */
function faultsOf({ files }: Listing, { problems }: SyncResult): Map<string, Problem> {
  const faults = new Map<string, Problem>();
  for (const problem of problems) {
    const file = files.get(problem.source);
    if (file && !PASSING.includes(problem.error.code)) faults.set(versionOf(file), problem);
  }
  return faults;
}
