import { STATUS_CODES } from 'node:http';
import { type ErrorCode, HybridError } from '@hybrid/core';

export type ProblemCode = ErrorCode | 'UNAUTHORIZED' | 'FORBIDDEN' | 'OVERLOADED' | 'INTERNAL';

/** An error as RFC 9457 lays it out, with the parts of a `HybridError` added. */
export interface Problem {
  title: string;
  status: number;
  detail: string;
  code: ProblemCode;
  problem: string;
  remedy: string;
}

/** The status that nginx logs for a request whose caller has gone. No one receives it. */
export const CALLER_LEFT = 499;

export const PROBLEM_TYPE = 'application/problem+json';

/** An error that only a server can have, or one that needs a status of its own. */
export class Refusal extends Error {
  readonly body: Problem;

  constructor(status: number, code: ProblemCode, problem: string, remedy: string) {
    super(`${problem} ${remedy}`);
    this.body = { title: STATUS_CODES[status] ?? 'Closed', status, detail: this.message, code, problem, remedy };
  }
}

/** Every other code is the caller's mistake, and a 400. */
const STATUSES: Partial<Record<ErrorCode, number>> = {
  OUT_OF_SCOPE: 403,
  READ_ONLY: 403,
  NOT_FOUND: 404,
  EMBEDDER_REQUIRED: 409,
  MODEL_MISMATCH: 409,
  DAMAGED: 500,
  NEWER_FORMAT: 500,
  STORE_FAILED: 500,
  FILE_UNREADABLE: 500,
  MODEL_UNAVAILABLE: 503,
  MODEL_FAILED: 503,
  CLOSED: 503,
  STORE_BUSY: 503,
  STORE_FULL: 507,
};

/** A store's errors begin with its file's path. Callers get the name alone, since the rest describes this machine. */
const LEADING_FOLDER = /^"(?:\/|[A-Z]:\\)[^"]*[\\/]/;

export function tooLarge(what: string, limit: number): Refusal {
  const problem = `${what} is over the limit of ${limit / 2 ** 20} MB.`;
  return new Refusal(413, 'LIMIT_EXCEEDED', problem, 'Send less at once. JSON Lines can be of any length.');
}

/** The message of an unexpected error is kept back, since it may quote anything. */
export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return error.body;
  if (error instanceof HybridError) {
    return new Refusal(
      STATUSES[error.code] ?? 400,
      error.code,
      error.problem.replace(LEADING_FOLDER, '"'),
      error.remedy,
    ).body;
  }
  const { statusCode = 500, message } = Object(error) as { statusCode?: number; message?: string };
  if (statusCode >= 500) return new Refusal(500, 'INTERNAL', 'The server failed.', 'Its log says where.').body;
  const remedy = statusCode === 415 ? 'Send `Content-Type: application/json`.' : '/docs describes the API.';
  return new Refusal(statusCode, 'INVALID_OPTION', `The request cannot be read (${message}).`, remedy).body;
}
