import { type ErrorCode, HybridError, messageOf } from '@hybrid/core';

/** A path in a message. `quote` would cut off its end, which is the part that matters. */
export const named = (path: string): string => JSON.stringify(path);

interface Kind {
  code: ErrorCode;
  /** SQLite's and Node's words for it. */
  message: RegExp;
  problem: string;
  remedy: string;
}

const KINDS: readonly Kind[] = [
  {
    code: 'STORE_FULL',
    message: /disk is full|^a write was refused|^(ENOSPC|EDQUOT|EFBIG)/,
    problem: 'has no room to grow',
    remedy: 'Free some space and try again. Nothing of this write was kept.',
  },
  {
    code: 'DAMAGED',
    message: /^damaged|malformed|not a database|file format|no such (table|column)|too large to be repr/,
    problem: 'is damaged or is not an index',
    remedy: 'Check the path. Restore a backup, or delete the file and index again.',
  },
  {
    code: 'STORE_BUSY',
    message: /database is locked/,
    problem: 'is being written by someone else',
    remedy: 'Try again when that write has ended, or raise `busyTimeout`.',
  },
  {
    code: 'READ_ONLY',
    message: /readonly database|^(EACCES|EPERM|EROFS)/,
    problem: 'cannot be written',
    remedy: 'Check the permissions of the file and its folder.',
  },
];

const OTHER: Omit<Kind, 'message'> = {
  code: 'STORE_FAILED',
  problem: 'cannot be used',
  remedy: 'Check the path, its permissions and the disk.',
};

/** SQLITE_IOERR_WRITE, _TRUNCATE and _SHMSIZE. A quota or a limit on file size shows only as one of these. */
const REFUSED_WRITES: readonly unknown[] = [778, 1546, 4874];

/** For a fault that we find and SQLite does not. `storeError` names the file. */
export const damage = (detail: string): Error => new Error(`damaged: ${detail}`);

/** Turns whatever SQLite or the file system threw about the file at `path` into a `HybridError`. */
export function storeError(path: string, error: unknown): HybridError {
  if (error instanceof HybridError) return error;
  const isRefused = REFUSED_WRITES.includes((error as { errcode?: number }).errcode);
  const detail = isRefused ? 'a write was refused, by a quota, a size limit or a failing disk' : messageOf(error);
  const { code, problem, remedy } = KINDS.find(({ message }) => message.test(detail)) ?? OTHER;
  const cause = detail.replace(/^damaged: /, '');
  return new HybridError(code, `${named(path)} ${problem} (${cause}).`, remedy, { cause: error });
}
