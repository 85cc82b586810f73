import {
  type Cancellable,
  type EngineCall,
  type EngineQuery,
  type EngineRecord,
  type IndexedRecord,
  LIMITS,
  type Predicate,
  type Refusals,
  type SearchEngine,
  type Vector,
  type WeightedTerm,
} from '@hybrid/core';
import { batches } from '../shared/batches.ts';
import { recordOf, unit } from '../shared/body.ts';
import { Busy } from '../shared/caller.ts';
import { type ClusterOptions, type Connection, checkWritable, missing, notOurs } from '../shared/options.ts';
import { sortKeyOf, uuidOf } from '../shared/spelling.ts';
import { type Action, bulk } from './bulk.ts';
import type { Dialect } from './dialect.ts';
import { type Fault, Link, reasonOf, statusOf } from './link.ts';
import { MAPPINGS, queryOf, recordsMeeting, SIMILARITY, sourceOf, termsQuery } from './queries.ts';
import { type Answer, search } from './searches.ts';

/** The graph search keeps this many times the hits that are wanted. */
const CANDIDATE_FACTOR = 2;

/** Term statistics are gathered from all shards first, or each would weigh a word by its own documents. */
const ACROSS_SHARDS = { search_type: 'dfs_query_then_fetch' };

type Mappings = Record<string, { mappings: { _meta?: { createdBy?: string } } }>;

/** OpenSearch and Elasticsearch. A record is one of their documents, with a nested document for each piece. */
export class LuceneEngine implements SearchEngine {
  readonly legs = 'both';
  readonly name: string;
  readonly readOnly: boolean;
  readonly searchBoth: SearchEngine['searchBoth'];
  readonly #connection: Connection;
  readonly #cluster: ClusterOptions;
  readonly #dialect: Dialect;
  readonly #link: Link;
  readonly #index: string;
  #mapped = false;

  constructor(connection: Connection, { shards, replicas }: ClusterOptions, dialect: Dialect) {
    this.name = connection.product;
    this.readOnly = connection.readOnly;
    this.searchBoth = dialect.addsScores ? this.#searchBoth : undefined;
    this.#connection = connection;
    this.#cluster = { shards, replicas };
    this.#dialect = dialect;
    this.#link = new Link(connection, dialect);
    this.#index = `/${connection.name}`;
  }

  async open(): Promise<void> {
    this.#link.open();
    this.#mapped = false;
    if (await this.#exists()) return;
    if (this.readOnly) throw missing(this.#connection);
    const { shards = 1, replicas } = this.#cluster;
    const copies = replicas === undefined ? { auto_expand_replicas: '0-1' } : { number_of_replicas: replicas };
    const index = { number_of_shards: shards, ...copies, similarity: SIMILARITY, ...this.#dialect.indexSettings };
    const body = { settings: { index }, mappings: MAPPINGS };
    await this.#link.send({ method: 'PUT', path: this.#index, body }).catch(async (error) => {
      // Another process may have got there first.
      if (!(await this.#exists())) throw error;
    });
  }

  close(): Promise<void> {
    return this.#link.close();
  }

  async drop(): Promise<void> {
    checkWritable(this.#connection);
    this.#link.open();
    try {
      if (await this.#exists()) await this.#link.send({ method: 'DELETE', path: this.#index });
    } finally {
      await this.close();
    }
  }

  async read(keys: readonly string[], call: Cancellable = {}): Promise<(EngineRecord | undefined)[]> {
    const records: (EngineRecord | undefined)[] = [];
    for (const batch of batches(keys)) {
      const request = { method: 'POST', path: `${this.#index}/_mget`, body: { ids: batch.map(uuidOf) } } as const;
      const docs = await this.#link.caller.call(call, async (signal) => {
        const { docs } = await this.#link.once<{ docs: { error?: Fault; _source?: { body: string } }[] }>(
          request,
          signal,
        );
        const fault = docs.find(({ error }) => error)?.error;
        if (fault) throw new Busy(reasonOf(fault));
        return docs;
      });
      records.push(...docs.map(({ _source }) => _source && recordOf(_source.body)));
    }
    return records;
  }

  async write(put: readonly IndexedRecord[], remove: readonly string[], call: Cancellable = {}): Promise<Refusals> {
    const dimensions = put.flatMap(({ embedding }) => embedding?.pieces ?? [])[0]?.vector.length;
    if (dimensions && !this.#mapped) {
      const pieces = { type: 'nested', properties: { vector: this.#dialect.vectorMapping(dimensions) } };
      await this.#link.send({ method: 'PUT', path: `${this.#index}/_mapping`, body: { properties: { pieces } } }, call);
      this.#mapped = true;
    }
    const refusals = await bulk(this.#link, this.#index, actionsOf(put, remove), call);
    await this.#link.send({ method: 'POST', path: `${this.#index}/_refresh` }, call);
    return refusals;
  }

  list({ after, ...query }: EngineQuery & { after?: string | undefined }): Promise<EngineRecord[]> {
    const from = after === undefined ? {} : { search_after: [sortKeyOf(after)] };
    return this.#records({ query: queryOf(query.where), sort: ['key'], ...from }, query);
  }

  async count(predicates: readonly Predicate[], call: EngineCall): Promise<number[]> {
    const bodies = predicates.map((where) => ({ query: queryOf(where), size: 0, track_total_hits: true }));
    return (await search(this.#link, this.#index, bodies, call)).map(({ hits }) => hits.total.value);
  }

  async sumLengths(where: Predicate, call: EngineCall): Promise<number> {
    const body = { query: queryOf(where), size: 0, aggs: { lengths: { sum: { field: 'length' } } } };
    return (await search(this.#link, this.#index, [body], call))[0]!.aggregations.lengths!.value;
  }

  searchTerms(terms: readonly WeightedTerm[], query: EngineQuery): Promise<EngineRecord[]> {
    return this.#records({ query: termsQuery(terms, query.where), sort: ['_score', 'key'] }, query, ACROSS_SHARDS);
  }

  searchVector(vector: Vector, query: EngineQuery): Promise<EngineRecord[]> {
    return this.#records(this.#knn(vector, query), query);
  }

  async #searchBoth(
    terms: readonly string[],
    vector: Vector,
    query: EngineQuery,
  ): Promise<{ key: string; score: number }[]> {
    const weighted = terms.map((term) => ({ term, boost: 1 }));
    const body = { ...(terms.length > 0 && { query: termsQuery(weighted, query.where) }), ...this.#knn(vector, query) };
    const hits = await this.#hits(body, query, ACROSS_SHARDS);
    return hits.map(({ _source, _score }) => ({ key: recordOf(_source.body).key, score: _score }));
  }

  #knn(vector: Vector, { where, limit }: EngineQuery): object {
    const candidates = Math.min(limit * CANDIDATE_FACTOR, LIMITS.resultDepth);
    return this.#dialect.knn({ vector: unit(vector), k: limit, candidates, filter: recordsMeeting(where) });
  }

  async #hits(body: object, query: EngineQuery, header?: object): Promise<Answer['hits']['hits']> {
    const page = { ...body, size: query.limit, track_total_hits: false };
    return (await search(this.#link, this.#index, [page], query, header))[0]!.hits.hits;
  }

  async #records(body: object, query: EngineQuery, header?: object): Promise<EngineRecord[]> {
    return (await this.#hits(body, query, header)).map(({ _source }) => recordOf(_source.body));
  }

  /** Throws if the name is taken by an index that is not Hybrid's. */
  async #exists(): Promise<boolean> {
    const found = await this.#link.caller.call({}, (signal) =>
      this.#link.once<Mappings>({ method: 'GET', path: `${this.#index}/_mapping` }, signal).catch((error) => {
        if (statusOf(error) !== 404) throw error;
      }),
    );
    if (!found) return false;
    if (Object.values(found).every(({ mappings }) => mappings._meta?.createdBy === 'hybrid')) return true;
    throw notOurs(this.#connection);
  }
}

function* actionsOf(put: readonly IndexedRecord[], remove: readonly string[]): Iterable<Action> {
  for (const record of put)
    yield { key: record.key, lines: `{"index":{"_id":"${uuidOf(record.key)}"}}\n${sourceOf(record)}\n` };
  for (const key of remove) yield { key, lines: `{"delete":{"_id":"${uuidOf(key)}"}}\n` };
}
