import { type ErrorCode, HybridError } from '@hybrid/core';

const OWN_CODES = ['UNAUTHORIZED', 'FORBIDDEN', 'OVERLOADED', 'INTERNAL', 'UNREACHABLE'] as const;

export type ServerErrorCode = (typeof OWN_CODES)[number];

/** A failure that an index in your own process cannot have. All others are thrown as the same `HybridError`. */
export class ServerError extends Error {
  override readonly name = 'ServerError';
  readonly code: ServerErrorCode;
  /** Absent if there was no answer. */
  readonly status: number | undefined;
  /** How many seconds the server asks you to wait. */
  readonly retryAfter: number | undefined;

  constructor(code: ServerErrorCode, message: string, { response, cause }: { response?: Response; cause?: unknown }) {
    super(message, { cause });
    this.code = code;
    this.status = response?.status;
    this.retryAfter = Number(response?.headers.get('retry-after')) || undefined;
  }
}

/** An answer that is not the server's own, such as a proxy's error page, means that it was not reached. */
export async function errorOf(response: Response): Promise<Error> {
  const { code, problem, remedy } = Object(await response.json().catch(() => undefined));
  if (typeof code !== 'string' || typeof problem !== 'string') {
    const message = `Something other than a Hybrid server answered with ${response.status}. Check the address.`;
    return new ServerError('UNREACHABLE', message, { response });
  }
  const own = OWN_CODES.find((known) => known === code);
  if (own) return new ServerError(own, `${problem} ${remedy}`, { response });
  return new HybridError(code as ErrorCode, problem, remedy);
}
