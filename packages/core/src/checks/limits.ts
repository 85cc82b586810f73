import { HybridError } from '../errors.ts';

/** Past any of these a call is refused at once. */
export const LIMITS = {
  queryCharacters: 32_768 as number,
  /** Title, text and metadata together, as UTF-8. */
  documentBytes: (32 * 2 ** 20) as number,
  idCharacters: 1024 as number,
  /** `offset + limit`. */
  resultDepth: 10_000 as number,
  /** How deep a filter, or a document's metadata, may nest. */
  nestingDepth: 32 as number,
  /** An identifier in more documents than this describes them and no longer names one, so it is not guaranteed. */
  holders: 1000 as number,
  dimensions: 8192 as number,
  /** One ingested file once unpacked. JSON Lines and CSV stream, and have no limit. */
  fileBytes: (256 * 2 ** 20) as number,
} as const;

/** Refuses `amount` above `limit`. `what` completes the sentence "… is 12, and the limit is 10." */
export function checkLimit(what: string, amount: number, limit: number, remedy: string): void {
  if (amount <= limit) return;
  const problem = `${what} is ${amount.toLocaleString('en')}, and the limit is ${limit.toLocaleString('en')}.`;
  throw new HybridError('LIMIT_EXCEEDED', problem, remedy);
}
