import { getSystemErrorMap } from 'node:util';
import { HybridError, messageOf } from '@hybrid/core';

/** Something that went wrong with one file or path. The error's message names it. */
export interface Problem {
  source: string;
  error: HybridError;
}

/** A choice that was made for the user, such as a table's id column. The message names the file. */
export interface Note {
  source: string;
  message: string;
}

export interface Report {
  onProblem(problem: Problem): void;
  onNote(note: Note): void;
}

export const invalidFile = (problem: string, remedy: string): HybridError =>
  new HybridError('INVALID_FILE', problem, remedy);

export const noteOf = (source: string, message: string): Note => ({ source, message: about(source, message) });

/** Turns whatever the file system, a parser or the index threw into an error that names the file. */
export function problemOf(source: string, cause: unknown): Problem {
  const { code, problem, remedy } = explained(cause);
  return { source, error: new HybridError(code, about(source, problem), remedy, { cause }) };
}

const about = (source: string, message: string): string => `${JSON.stringify(source)}: ${message}`;

function explained(error: unknown): HybridError {
  if (error instanceof HybridError) return error;
  const { code, errno = 0, syscall } = (error ?? {}) as NodeJS.ErrnoException;
  if (code === 'ENOENT' || code === 'ENOTDIR') {
    return new HybridError('NOT_FOUND', 'There is no such file or folder.', 'Check the path.');
  }
  if (syscall) {
    const reason = getSystemErrorMap().get(errno)?.[1] ?? code;
    return new HybridError('FILE_UNREADABLE', `It cannot be read (${reason}).`, 'Check its permissions and its disk.');
  }
  return invalidFile(`It is damaged, or not what its name says (${messageOf(error)}).`, 'Open it and save it again.');
}
