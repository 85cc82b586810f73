import { setMaxListeners } from 'node:events';
import type { AddressInfo } from 'node:net';
import { checkKeys, checkNumber, HybridError, messageOf } from '@hybrid/core';
import type { FastifyInstance } from 'fastify';
import { type ApiKey, Keyring } from './access/keys.ts';
import { checkExposure } from './access/origins.ts';
import { Admission } from './http/admission.ts';
import { buildApp } from './http/app.ts';
import type { LogEntry } from './http/log.ts';
import { Metrics } from './http/metrics.ts';
import { Catalog } from './indexes/catalog.ts';
import { INDEX_OPTION_KEYS, type IndexOptions } from './indexes/options.ts';
import { SERVER_LIMITS } from './limits.ts';

export interface ServerOptions extends IndexOptions {
  /** 127.0.0.1 by default. Any other address needs `keys`. */
  host?: string | undefined;
  /** 7707 by default. 0 takes any free port. */
  port?: number | undefined;
  /** With any, every request to an index needs one. */
  keys?: readonly ApiKey[] | undefined;
  /** The origins whose pages may call the server. */
  cors?: readonly string[] | undefined;
  /** Is told of each request as it is answered. */
  log?: ((entry: LogEntry) => void) | undefined;
}

export interface RunningServer {
  /** Such as `http://127.0.0.1:7707`. */
  url: string;
  /** Takes no new requests, answers those in progress, and closes the indexes that the server opened. */
  close(): Promise<void>;
}

const DEFAULT_PORT = 7707;

/** Serves indexes over HTTP and MCP. It resolves once they are open and the server listens. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  checkKeys("the server's options", options, [...INDEX_OPTION_KEYS, 'host', 'port', 'keys', 'cors', 'log']);
  const { host = '127.0.0.1', port = DEFAULT_PORT, keys = [], cors: origins = [], log, ...indexes } = options;
  checkNumber('port', port, { min: 0, max: 65_535, integer: true });
  const keyring = new Keyring(keys);
  checkExposure(host, origins, !keyring.isEmpty);

  const catalog = await Catalog.open(indexes);
  const closing = new AbortController();
  setMaxListeners(SERVER_LIMITS.writes, closing.signal);
  const admissions = { reads: new Admission('reads'), writes: new Admission('writes') };
  try {
    const shared = { catalog, keyring, origins, admissions, log, readOnly: options.readOnly ?? false };
    const app = await buildApp({ ...shared, metrics: new Metrics(), closing: closing.signal });
    const url = await listen(app, host, port);
    const drain = async (): Promise<void> => {
      closing.abort();
      const deadline = setTimeout(() => app.server.closeAllConnections(), SERVER_LIMITS.drainMs);
      // An answer that was under way keeps its connection open when it ends.
      const sweep = setInterval(() => app.server.closeIdleConnections(), 100);
      await app.close();
      clearTimeout(deadline);
      clearInterval(sweep);
      await catalog.close();
    };
    let closed: Promise<void> | undefined;
    return { url, close: () => (closed ??= drain()) };
  } catch (error) {
    await catalog.close();
    throw error;
  }
}

async function listen(app: FastifyInstance, host: string, port: number): Promise<string> {
  await app.ready();
  await app.listen({ host: host === 'localhost' ? '127.0.0.1' : host, port }).catch((cause) => {
    const problem = `The server cannot listen (${messageOf(cause)}).`;
    throw new HybridError('INVALID_OPTION', problem, 'Choose another port or host.', { cause });
  });
  const bound = app.server.address() as AddressInfo;
  const address = ['0.0.0.0', '::'].includes(bound.address) ? '127.0.0.1' : bound.address;
  return `http://${address.includes(':') ? `[${address}]` : address}:${bound.port}`;
}
