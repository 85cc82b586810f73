import { checkNumber, type SearchEngine } from '@hybrid/core';
import client, { type ConnectToCustomOptions } from 'weaviate-client';
import { type ClusterOptions, checkOptions, type EngineOptions, hidden, soleAddress } from '../shared/options.ts';
import { WeaviateEngine } from './weaviate-engine.ts';

export interface WeaviateOptions extends EngineOptions, ClusterOptions {
  /** The host of `url` by default. */
  grpcHost?: string | undefined;
  /** 50051 by default. */
  grpcPort?: number | undefined;
  /** Goes to the official client's `connectToCustom`. */
  client?: ConnectToCustomOptions | undefined;
}

const WEAVIATE = {
  product: 'Weaviate',
  names: [/^[A-Za-z]\w{0,199}$/, 'a letter, and then letters, digits and "_"'] as [RegExp, string],
  more: ['shards', 'replicas', 'grpcHost', 'grpcPort', 'client'],
};

/** A collection on Weaviate 1.33 or later, which holds the documents and runs both legs. */
export function weaviate(options: WeaviateOptions): SearchEngine {
  const connection = checkOptions(WEAVIATE, options);
  const { host, port, secure } = soleAddress(connection);
  const { apiKey, login } = connection;
  if (login) throw hidden('Weaviate takes no login in its url.', 'Pass `apiKey`.');
  const grpcPort = checkNumber('grpcPort', options.grpcPort ?? 50051, { min: 1, max: 65_535, integer: true });
  const seconds = connection.timeout / 1000;
  return new WeaviateEngine(connection, options, () =>
    client.connectToCustom({
      httpHost: host,
      httpPort: port,
      httpSecure: secure,
      grpcHost: options.grpcHost ?? host,
      grpcPort,
      grpcSecure: secure,
      timeout: { init: seconds, query: seconds, insert: seconds },
      ...(apiKey && { authCredentials: new client.ApiKey(apiKey) }),
      ...options.client,
    }),
  );
}
