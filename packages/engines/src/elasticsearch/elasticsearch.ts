import { Client, type ClientOptions } from '@elastic/elasticsearch';
import type { SearchEngine } from '@hybrid/core';
import { NAMES, VECTOR_FIELD } from '../lucene/dialect.ts';
import { LuceneEngine } from '../lucene/lucene-engine.ts';
import { type ClusterOptions, checkOptions, type EngineOptions } from '../shared/options.ts';

export interface ElasticsearchOptions extends Omit<EngineOptions, 'url'>, ClusterOptions {
  /** One node, or several to take turns and stand in for each other. */
  url: string | readonly string[];
  /** Goes to the official client: `tls` or `caFingerprint` for your own authority. */
  client?: ClientOptions | undefined;
}

/** An index on Elasticsearch, which holds the documents and runs both legs. The client's major version must be the server's. */
export function elasticsearch(options: ElasticsearchOptions): SearchEngine {
  const connection = checkOptions(
    { product: 'Elasticsearch', names: NAMES, more: ['shards', 'replicas', 'client'] },
    options,
  );
  const { urls, login, apiKey, timeout } = connection;
  const auth = apiKey ? { apiKey } : login;
  return new LuceneEngine(connection, options, {
    connect() {
      const nodes = urls.map(({ href }) => href);
      const client = new Client({
        nodes,
        requestTimeout: timeout,
        maxRetries: nodes.length - 1,
        ...(auth && { auth }),
        ...options.client,
      });
      return {
        request: (request, signal) => client.transport.request(request, { signal }),
        close: () => client.close(),
      };
    },
    indexSettings: {},
    // Candidates are scored again from their true vectors, so a byte a dimension is enough to find them.
    vectorMapping: (dims) => ({
      type: 'dense_vector',
      dims,
      similarity: 'cosine',
      index_options: { type: 'int8_hnsw' },
    }),
    knn: ({ vector, k, candidates, filter }) => ({
      knn: { field: VECTOR_FIELD, query_vector: vector, k, num_candidates: candidates, filter },
    }),
    addsScores: true,
  });
}
