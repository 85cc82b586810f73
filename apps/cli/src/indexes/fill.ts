import { HybridError } from '@hybrid/core';
import type { SyncOptions, SyncProgress, SyncResult } from '@hybrid/ingest';
import type { HybridIndex } from '@hybrid/search';
import { EXIT } from '../exit-codes.ts';
import { type FileFlags, fileOptionsOf } from '../flags/files.ts';
import { clearStatus, tell } from '../output/print.ts';
import { type Progress, progressOf, stepClock } from '../output/progress.ts';
import { counted, harmless } from '../output/text.ts';

/** A folder of a thousand tables has a thousand notes, which would bury the errors. */
const MOST_NOTES = 10;

export function syncOptionsOf(flags: FileFlags): SyncOptions {
  const showProgress = progressOf('Reading');
  const showStep = stepClock();
  return {
    ...fileOptionsOf(flags),
    onProgress: (progress) => {
      showProgress(shownOf(progress));
      // After a large file's last byte, the index commits and builds its keywords without a word.
      showStep(progress.files.done < progress.files.total ? `Indexing ${harmless(progress.source)}` : undefined);
    },
  };
}

const LARGE_FILE = 1e7;

/** One large file is counted in megabytes. Standard input has no known end. */
function shownOf({ files, bytes }: SyncProgress): Progress {
  const share = bytes.done / (bytes.total || 1);
  if (files.total > 1 || bytes.total < LARGE_FILE || files.done === files.total)
    return { ...files, share, unit: ' files' };
  const total = share < 1 ? Math.ceil(bytes.total / 1e6) : undefined;
  return { done: Math.floor(bytes.done / 1e6), total, share, unit: ' MB' };
}

/** Says what was chosen and what went wrong. The command goes on after a problem, and its exit code shows it. */
export function reportSync({ notes, problems, kept }: SyncResult): void {
  for (const { message } of notes.slice(0, MOST_NOTES)) tell(harmless(message));
  if (notes.length > MOST_NOTES) tell(`${counted(notes.length - MOST_NOTES, 'more note')} left out.`);
  for (const { error } of problems) tell(`error: ${harmless(error.message)}`);
  if (kept.length > 0) {
    const cause = 'whose path is missing, unreadable or empty, or that came from another working folder';
    tell(`Kept ${counted(kept.length, 'file')} ${cause}. Add --prune to remove them.`);
  }
  process.exitCode = problems.length > 0 ? EXIT.failure : 0;
}

/** Fills an index for one command. With nothing to search, "no hits" would mislead. */
export async function readFiles(index: HybridIndex, paths: string[], flags: FileFlags): Promise<void> {
  const { sync } = await import('@hybrid/ingest');
  const result = await sync(index, paths, syncOptionsOf(flags));
  reportSync(result);
  if (result.documents.added > 0) return;
  throw new HybridError(
    'NOT_FOUND',
    `There is nothing to search in ${paths.join(', ')}.`,
    'Check the paths after --from.',
  );
}

/** Resolves to how many documents the model read. */
export async function embedPending(index: HybridIndex, signal?: AbortSignal): Promise<number> {
  return index.embedPending({ signal, onProgress: progressOf('Embedding') }).finally(clearStatus);
}
