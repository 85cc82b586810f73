import { constants } from 'node:os';
import { type ErrorCode, HybridError, messageOf } from '@hybrid/core';

/** A path in a message. `quote` would cut off its end, which is the part that matters. */
export const named = (path: string): string => JSON.stringify(path);

interface Kind {
  code: ErrorCode;
  /** SQLite's and Node's words for it. The driver gives no result code with some errors, but always a message. */
  message: RegExp;
  problem: string;
  remedy: string;
}

const KINDS: readonly Kind[] = [
  {
    code: 'STORE_FULL',
    message: /disk is full|^(ENOSPC|EDQUOT|EFBIG)/,
    problem: 'has no room to grow',
    remedy: 'Free some space and try again. Nothing of this write was kept.',
  },
  {
    code: 'DAMAGED',
    message: /^damaged|malformed|not a database|file format|text encoding|no such (table|column)|too large to be repr/,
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

/** The name of the system error behind one of SQLite's I/O errors, which is how a quota or a size limit shows. */
function systemCause(error: unknown): string {
  const { systemErrno, message } = error as { systemErrno?: number; message?: string };
  const name = Object.entries(constants.errno).find(([, errno]) => errno === systemErrno)?.[0];
  return name && message?.includes('disk I/O error') ? `${name}: ` : '';
}

/** For a fault that we find and SQLite does not. `storeError` names the file. */
export const damage = (detail: string): Error => new Error(`damaged: ${detail}`);

/** Turns whatever SQLite or the file system threw about the file at `path` into a `HybridError`. */
export function storeError(path: string, error: unknown): HybridError {
  if (error instanceof HybridError) return error;
  const detail = systemCause(error) + messageOf(error);
  // A failure to attach says only that, and leaves the reason to the description of its result code.
  const words = `${detail} ${(error as { errstr?: string }).errstr ?? ''}`;
  const { code, problem, remedy } = KINDS.find(({ message }) => message.test(words)) ?? OTHER;
  const cause = detail.replace(/^damaged: /, '');
  return new HybridError(code, `${named(path)} ${problem} (${cause}).`, remedy, { cause: error });
}
