export interface Request {
  method: 'GET' | 'PUT' | 'POST' | 'DELETE';
  path: string;
  querystring?: Record<string, string>;
  body?: Record<string, unknown>;
  /** Lines of JSON. */
  bulkBody?: string;
}

export interface Knn {
  vector: number[];
  k: number;
  /** How many candidates the graph search keeps. */
  candidates: number;
  filter: object;
}

/** All that differs between OpenSearch and Elasticsearch. */
export interface Dialect {
  connect(): { request(request: Request, signal: AbortSignal): Promise<unknown>; close(): Promise<void> };
  indexSettings: object;
  vectorMapping(dimensions: number): object;
  /** The part of a search's body that finds the records with the nearest pieces. */
  knn(query: Knn): object;
  /** Whether a `query` beside `knn` adds the two scores. */
  addsScores: boolean;
}

export const VECTOR_FIELD = 'pieces.vector';

export const NAMES: [RegExp, string] = [/^[a-z0-9][a-z0-9._-]{0,199}$/, 'lower-case letters, digits, ".", "_" and "-"'];
