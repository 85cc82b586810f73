import { HybridError, messageOf } from '@hybrid/core';

/** What the errors of fetch, the AI SDK and the clients behind LangChain tell of a response. */
interface ServiceError {
  status?: unknown;
  statusCode?: unknown;
  headers?: Headers | Record<string, string>;
  responseHeaders?: Record<string, string>;
  cause?: unknown;
}

/** Shapes that credentials take: an address's user or query, a scheme's token, a named value, and a long random word. */
const CREDENTIALS = [
  /(?<=\/\/)[^\s/]+(?=@)/g,
  /(?<=\?)[\w-]+=[^\s"']+/g,
  /(?<=\b(?:Bearer|Basic) )[^\s"']+/gi,
  /(?<=(?:key|token|secret|password)["']? ?[:=] ?["']?)[^\s"']+/gi,
  /\b(?:sk|pk|hf)[-_][\w*-]+|[\w+=*-]*[A-Za-z\d*]{20}[\w+=*-]*/g,
];

/** Enough for any service's explanation. */
const LONGEST_MESSAGE = 400;

function statusOf(error: unknown): number | undefined {
  const { status, statusCode } = Object(error) as ServiceError;
  return [status, statusCode].find((code) => typeof code === 'number');
}

/** Whether the same request may succeed later. With no status, the connection is taken to have failed. */
export function isPassing(error: unknown): boolean {
  const status = statusOf(error);
  return status === undefined || status === 408 || status === 429 || status >= 500;
}

/** How long the service asked us to wait, in milliseconds, or 0. */
export function requestedDelay(error: unknown): number {
  const { responseHeaders, headers = responseHeaders } = Object(error) as ServiceError;
  const value = (headers instanceof Headers ? headers.get('retry-after') : headers?.['retry-after']) ?? '';
  return Number(value) * 1000 || Math.max(0, Date.parse(value) - Date.now()) || 0;
}

/** Describes a failure without its credentials. The error is not kept as the cause, since it may hold the request. */
export function serviceFailure(model: string, error: unknown, secrets: readonly string[]): HybridError {
  const status = statusOf(error);
  if (status === 401 || status === 403) {
    // These answers often quote the key.
    const problem = `${model} refused the credentials with status ${status}.`;
    return new HybridError('MODEL_UNAVAILABLE', problem, 'Check the API key and what it is allowed to use.');
  }
  const { cause } = Object(error) as ServiceError;
  const message = messageOf(error) + (status === undefined && cause instanceof Error ? ` (${cause.message})` : '');
  const problem = `${model} failed${status ? ` with status ${status}` : ''}: ${redact(message, secrets)}.`;
  return isPassing(error)
    ? new HybridError('MODEL_UNAVAILABLE', problem, 'Check the address and the connection, or try again later.')
    : new HybridError('MODEL_FAILED', problem, "Check the address, the model's name, batchSize and windowCharacters.");
}

function redact(message: string, secrets: readonly string[]): string {
  const longestFirst = secrets.filter(Boolean).sort((a, b) => b.length - a.length);
  const known = longestFirst.reduce((text, secret) => text.replaceAll(secret, '…'), message);
  // The cut is made between words, since half of a key would no longer look like one.
  const short = known.length > LONGEST_MESSAGE ? known.slice(0, LONGEST_MESSAGE).replace(/\S*$/, '…') : known;
  const hidden = CREDENTIALS.reduce((text, pattern) => text.replace(pattern, '…'), short);
  return hidden.replace(/[\s\p{Cc}]+/gu, ' ').replace(/[. ]+$/, '');
}
