import { setTimeout as sleep } from 'node:timers/promises';
import { abortable, type Cancellable, HybridError, messageOf } from '@hybrid/core';
import type { Connection } from './options.ts';

const BACK_OFF_MS = { first: 100, longest: 5000 };
const LONGEST_REASON = 300;

/** A request that got an answer, but should be made again. */
export class Busy extends Error {}

/** Makes an engine's requests: in time, cancellably, again while that may help, and without telling its secrets. */
export class Caller {
  readonly #connection: Connection;
  readonly #isPassing: (error: Error) => boolean;
  readonly #secrets: string[];

  /** `isPassing` says whether a client's error means that the server is away or busy. */
  constructor(connection: Connection, isPassing: (error: Error) => boolean) {
    const { apiKey, login } = connection;
    this.#connection = connection;
    this.#isPassing = isPassing;
    const ofLogin = login ? [basicToken(login), login.password, encodeURIComponent(login.password)] : [];
    this.#secrets = [apiKey ?? '', ...ofLogin].filter(Boolean);
  }

  /** A client's own error is never passed on as the cause, since it holds the request and its headers. */
  async call<T>({ signal }: Cancellable, request: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const { product, urls, timeout, retries } = this.#connection;
    const server = `${product} at ${urls.map(({ host }) => host).join(', ')}`;
    for (let tries = 0; ; tries++) {
      const clock = new AbortController();
      const timer = setTimeout(() => clock.abort(), timeout);
      const stop = signal ? AbortSignal.any([signal, clock.signal]) : clock.signal;
      try {
        return await abortable(stop, () => request(stop));
      } catch (error) {
        signal?.throwIfAborted();
        if (error instanceof HybridError) throw error;
        if (clock.signal.aborted) {
          throw new HybridError(
            'STORE_BUSY',
            `${server} did not answer within ${timeout} ms.`,
            'Try again, or raise `timeout`.',
          );
        }
        const reason = this.scrub(messageOf(error));
        if (!(error instanceof Busy || this.#isPassing(error as Error))) {
          throw new HybridError(
            'STORE_FAILED',
            `${server} failed: ${reason}.`,
            "Check the credentials and the server's log.",
          );
        }
        if (tries === retries) {
          throw new HybridError(
            'STORE_BUSY',
            `${server} is away or busy: ${reason}.`,
            'Check the address, and try again.',
          );
        }
      } finally {
        clearTimeout(timer);
      }
      // The jitter keeps many processes from coming back at the same moment.
      const wait = Math.min(BACK_OFF_MS.first * 2 ** tries, BACK_OFF_MS.longest) * (0.75 + Math.random() / 2);
      await abortable(signal, () => sleep(wait, undefined, { signal }));
    }
  }

  /** What a server said, fit for a message. */
  scrub(text: string): string {
    const clean = this.#secrets.reduce((rest, secret) => rest.replaceAll(secret, '***'), text);
    return clean
      .replace(/\s+/g, ' ')
      .slice(0, LONGEST_REASON)
      .replace(/[. ]+$/, '');
  }
}

export function basicToken({ username, password }: NonNullable<Connection['login']>): string {
  return Buffer.from(`${username}:${password}`).toString('base64');
}
