import type { SearchEngine } from '@hybrid/core';
import { Client, type ClientOptions } from '@opensearch-project/opensearch';
import { NAMES, VECTOR_FIELD } from '../lucene/dialect.ts';
import { LuceneEngine } from '../lucene/lucene-engine.ts';
import { type ClusterOptions, checkOptions, type EngineOptions } from '../shared/options.ts';

export interface OpenSearchOptions extends Omit<EngineOptions, 'url'>, ClusterOptions {
  /** One node, or several to take turns and stand in for each other. */
  url: string | readonly string[];
  /** Goes to the official client: `ssl` for your own authority, or what `AwsSigv4Signer` returns. */
  client?: ClientOptions | undefined;
}

/** An index on OpenSearch 2.19 or later with the k-NN plugin, which holds the documents and runs both legs. */
export function opensearch(options: OpenSearchOptions): SearchEngine {
  const connection = checkOptions(
    { product: 'OpenSearch', names: NAMES, more: ['shards', 'replicas', 'client'] },
    options,
  );
  const { urls, login, apiKey, timeout } = connection;
  return new LuceneEngine(connection, options, {
    connect() {
      const client = new Client({
        nodes: urls.map(({ href }) => href),
        requestTimeout: timeout,
        maxRetries: urls.length - 1,
        ...(login && { auth: login }),
        ...(apiKey && { headers: { authorization: `ApiKey ${apiKey}` } }),
        ...options.client,
      });
      return {
        async request(request, signal) {
          const sent = client.transport.request({ querystring: {}, ...request });
          // `abort` returns the request, whose rejection Node would raise as uncaught if the listener returned it.
          signal.addEventListener('abort', () => void sent.abort());
          return (await sent).body;
        },
        close: () => client.close(),
      };
    },
    indexSettings: { knn: true, 'knn.derived_source.enabled': false },
    // The default, faiss, needs a native library that not every build has.
    vectorMapping: (dimension) => ({
      type: 'knn_vector',
      dimension,
      method: { name: 'hnsw', engine: 'lucene', space_type: 'cosinesimil' },
    }),
    knn({ vector, k, candidates, filter }) {
      const search = { vector, k, filter, method_parameters: { ef_search: candidates }, ignore_unmapped: true };
      return { query: { nested: { path: 'pieces', score_mode: 'max', query: { knn: { [VECTOR_FIELD]: search } } } } };
    },
    addsScores: false,
  });
}
