import { abortable } from '@hybrid/core';
import { isPassing, requestedDelay } from './failure.ts';

export interface RetryPolicy {
  retries: number;
  timeout: number;
  signal: AbortSignal | undefined;
}

/** Doubled each time, so the default five retries span up to half a minute. */
const FIRST_DELAY_MS = 1000;

/** Rate limits are counted by the minute. A service that asks for longer has run out for the hour or the day. */
const LONGEST_DELAY_MS = 60_000;

/** Repeats `request` while it fails in a way that may pass, and throws its last error. */
export async function withRetries<T>(
  request: (signal: AbortSignal) => PromiseLike<T>,
  policy: RetryPolicy,
): Promise<T> {
  for (let retry = 0; ; retry++) {
    try {
      return await attempt(request, policy);
    } catch (error) {
      policy.signal?.throwIfAborted();
      const requested = requestedDelay(error);
      if (retry >= policy.retries || !isPassing(error) || requested > LONGEST_DELAY_MS) throw error;
      // Chance keeps requests that failed together from returning together.
      const backoff = Math.min(FIRST_DELAY_MS * 2 ** retry, LONGEST_DELAY_MS) * (0.5 + Math.random() / 2);
      await sleep(requested || backoff, policy.signal);
    }
  }
}

async function attempt<T>(
  request: (signal: AbortSignal) => PromiseLike<T>,
  { timeout, signal }: RetryPolicy,
): Promise<T> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(new Error(`no answer came within ${timeout} ms`)), timeout);
  try {
    return await abortable(signal, () => abortable(deadline.signal, () => request(deadline.signal)));
  } finally {
    clearTimeout(timer);
    if (signal?.aborted) deadline.abort(signal.reason);
  }
}

function sleep(ms: number, signal: AbortSignal | undefined): Promise<void> {
  let timer: ReturnType<typeof setTimeout>;
  const wait = (): Promise<void> =>
    new Promise((resolve) => {
      timer = setTimeout(resolve, ms);
    });
  return abortable(signal, wait).finally(() => clearTimeout(timer));
}
