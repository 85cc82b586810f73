import { closeSync, fsyncSync, lstatSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { connect } from '../driver.ts';

/** A link whose target is missing counts, since the target may be on a disk that is not mounted. */
export const isTaken = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/**
 * Has `fill` write a database under another name, then gives it `path`. So a kill never leaves half an index there, and
 * an empty file always means damage. Returns false, and changes nothing, if `path` has been taken meanwhile.
 */
export async function newFile(path: string, mode: number, fill: (draft: string) => unknown): Promise<boolean> {
  const folder = dirname(path);
  const firstMade = mkdirSync(folder, { recursive: true });
  const draft = `${path}-draft-${crypto.randomUUID().slice(0, 8)}`;
  try {
    writeFileSync(draft, '', { mode, flag: 'wx' });
    await fill(draft);
    seal(draft);
    const isNamed = claim(path, draft);
    syncFolders(folder, dirname(firstMade ?? path));
    return isNamed;
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Writes the header again and syncs the file. */
function seal(draft: string): void {
  using database = connect(draft);
  database.exec('PRAGMA fullfsync = ON; PRAGMA synchronous = FULL; PRAGMA journal_mode = WAL');
}

/**
 * A rename would replace a rival's file and not every file system has hard links, so rivals take turns by locking an
 * empty database. The system frees that lock if its holder dies. Once `path` exists the lock no longer matters.
 */
function claim(path: string, draft: string): boolean {
  const lock = `${path}-lock`;
  let isNamed = false;
  try {
    {
      using database = connect(lock);
      database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
      if (!isTaken(path)) {
        // SQLite would replay the log of an index that was deleted into the new one.
        for (const suffix of ['-wal', '-shm']) rmSync(path + suffix, { force: true });
        renameSync(draft, path);
        isNamed = true;
      }
    }
    rmSync(lock, { force: true });
  } catch (error) {
    if (!isTaken(path)) throw error;
  }
  return isNamed;
}

/** A new name survives a power cut only once its folder is synced. Windows has no such call. */
function syncFolders(innermost: string, outermost: string): void {
  if (process.platform === 'win32') return;
  const descriptor = openSync(innermost, 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  if (innermost.length > outermost.length) syncFolders(dirname(innermost), outermost);
}
