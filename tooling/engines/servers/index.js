import * as chroma from './chroma.js';
import * as elasticsearch from './elasticsearch.js';
import * as opensearch from './opensearch.js';
import * as postgres from './postgres.js';
import * as weaviate from './weaviate.js';

/** Each has `install()`, and `start()`, which gives `{ url, stop }` of an empty server on loopback. Linux only. */
export const SERVERS = { chroma, postgres, opensearch, elasticsearch, weaviate };

/** The servers that were named, or all of them. */
export function chosen(names) {
  const unknown = names.find((name) => !Object.hasOwn(SERVERS, name));
  if (unknown) throw new Error(`${unknown} is not one of ${Object.keys(SERVERS).join(', ')}.`);
  return names.length > 0 ? names : Object.keys(SERVERS);
}

/** Starts a server, unless `HYBRID_TEST_SERVER` has the address of a running one of that kind. */
export async function testServer(name) {
  const url = process.env.HYBRID_TEST_SERVER;
  return url?.startsWith(`${name}+`) ? { url, stop() {} } : SERVERS[name].start();
}
