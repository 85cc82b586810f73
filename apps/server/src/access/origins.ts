import type { IncomingHttpHeaders } from 'node:http';
import { HybridError, invalidOption, quote } from '@hybrid/core';
import { Refusal } from '../http/problem.ts';

const LOOPBACK = ['127.0.0.1', '::1', 'localhost'];

/** Any port will do, since a tunnel may forward another. */
const LOCAL_HOST = /^(127\.0\.0\.1|\[::1\]|localhost)(:\d+)?$/i;

export function checkExposure(host: string, origins: readonly string[], hasKeys: boolean): void {
  if (!hasKeys && !LOOPBACK.includes(host)) {
    const problem = `Without a key the server listens only on 127.0.0.1, and not on ${quote(host)}.`;
    throw new HybridError('INVALID_OPTION', problem, 'Give it one: set HYBRID_ADMIN_KEY, or pass --keys.');
  }
  if (!Array.isArray(origins)) throw invalidOption('cors', origins, 'an array of origins');
  for (const origin of origins) {
    if (origin === '*' ? hasKeys : URL.canParse(origin) && new URL(origin).origin === origin) continue;
    throw invalidOption('An origin', origin, 'one such as "https://example.com", or "*" on a server with keys');
  }
}

/**
 * A server without keys trusts whoever can reach it, and a browser lets any page reach it. `Host` gives away a page
 * whose own name was pointed at this machine, `Origin` a script, and `Sec-Fetch-Site` an image or a link.
 */
export function refuseOtherSites(headers: IncomingHttpHeaders, origins: readonly string[], isPublic: boolean): void {
  const { host = '', origin, 'sec-fetch-site': site = 'none' } = headers;
  if (!LOCAL_HOST.test(host)) {
    const problem = `A server without keys does not answer as ${quote(host)}.`;
    throw new Refusal(403, 'FORBIDDEN', problem, 'Call it as 127.0.0.1 or localhost, or give it a key.');
  }
  const isOwn =
    origin === undefined
      ? isPublic || site === 'none' || site === 'same-origin'
      : origin === `http://${host}` || origins.includes(origin);
  if (!isOwn) throw new Refusal(403, 'FORBIDDEN', 'The request comes from another site.', 'Allow it with --cors.');
}
