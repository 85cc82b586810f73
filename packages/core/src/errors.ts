/** What went wrong, for programs. `docs/errors.md` says when each is raised. */
export type ErrorCode =
  | 'INVALID_DOCUMENT'
  | 'INVALID_VECTOR'
  | 'INVALID_QUERY'
  | 'INVALID_FILTER'
  | 'INVALID_OPTION'
  | 'INVALID_FILE'
  | 'DIMENSION_MISMATCH'
  | 'LIMIT_EXCEEDED'
  | 'NOT_FOUND'
  | 'OUT_OF_SCOPE'
  | 'UNSUPPORTED'
  | 'FILE_UNREADABLE'
  | 'EMBEDDER_REQUIRED'
  | 'MODEL_UNAVAILABLE'
  | 'MODEL_FAILED'
  | 'MODEL_MISMATCH'
  | 'CLOSED'
  | 'DAMAGED'
  | 'NEWER_FORMAT'
  | 'READ_ONLY'
  | 'STORE_BUSY'
  | 'STORE_FULL'
  | 'STORE_FAILED';

/** Every error that Hybrid raises on purpose. Its message is the problem followed by the remedy. */
export class HybridError extends Error {
  override readonly name = 'HybridError';
  readonly code: ErrorCode;
  /** One sentence that names the cause. */
  readonly problem: string;
  /** One sentence that says what to do about it. */
  readonly remedy: string;

  constructor(code: ErrorCode, problem: string, remedy: string, options?: ErrorOptions) {
    super(`${problem} ${remedy}`, options);
    this.code = code;
    this.problem = problem;
    this.remedy = remedy;
  }
}

const LONGEST_QUOTE = 80;

/** A caller's value as it should appear in a message: quoted, escaped and short. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  }
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
