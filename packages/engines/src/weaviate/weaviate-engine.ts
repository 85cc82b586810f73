import {
  type Cancellable,
  type EngineCall,
  type EngineQuery,
  type EngineRecord,
  HybridError,
  type IndexedRecord,
  LIMITS,
  type Predicate,
  type Refusals,
  type SearchEngine,
  type Vector,
  type WeightedTerm,
} from '@hybrid/core';
import { Filters, type FilterValue, type WeaviateClient } from 'weaviate-client';
import { batches } from '../shared/batches.ts';
import { inOrder, recordOf, unit } from '../shared/body.ts';
import { Caller } from '../shared/caller.ts';
import { type ClusterOptions, type Connection, checkWritable, missing, notOurs } from '../shared/options.ts';
import { keyOfSortKey, sortKeyOf, tokenOf } from '../shared/spelling.ts';
import { bestMatches } from './keyword-search.ts';
import { create, DESCRIPTION, filterOf, type Row, type Rows, recordsMeeting, withKeys } from './schema.ts';
import { write } from './writes.ts';

const AWAY = /UNAVAILABLE|RESOURCE_EXHAUSTED: (?!.*larger than max)|ECONNRE|fetch failed|\b(429|502|503|504)\b/;

/** When pieces of one record leave too few records, the next request goes this much deeper. */
const DEEPER = 3;

type Found = Promise<{ objects: { properties: Pick<Row, 'body'> }[] }>;

export class WeaviateEngine implements SearchEngine {
  readonly legs = 'both';
  readonly name: string;
  readonly readOnly: boolean;
  readonly #connection: Connection;
  readonly #cluster: ClusterOptions;
  readonly #connect: () => Promise<WeaviateClient>;
  readonly #caller: Caller;
  #client: WeaviateClient | undefined;

  constructor(connection: Connection, { shards, replicas }: ClusterOptions, connect: () => Promise<WeaviateClient>) {
    this.name = connection.product;
    this.readOnly = connection.readOnly;
    this.#connection = connection;
    this.#cluster = { shards, replicas };
    this.#connect = connect;
    this.#caller = new Caller(connection, ({ message }) => AWAY.test(message));
  }

  async open(): Promise<void> {
    if (await this.#exists()) return;
    if (this.readOnly) throw missing(this.#connection);
    await this.#caller
      .call({}, () => create(this.#client!, this.#connection.name, this.#cluster))
      .catch(async (error) => {
        // Another process may have got there first.
        if (!(await this.#exists())) throw error;
      });
  }

  async close(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    await client?.close();
  }

  async drop(): Promise<void> {
    checkWritable(this.#connection);
    try {
      if (await this.#exists()) await this.#call({}, ({ name }) => this.#client!.collections.delete(name));
    } finally {
      await this.close();
    }
  }

  async read(keys: readonly string[], call: Cancellable = {}): Promise<(EngineRecord | undefined)[]> {
    const records: EngineRecord[] = [];
    for (const batch of batches(keys)) {
      const found = await this.#records(call, (rows) =>
        rows.query.fetchObjects({ filters: withKeys(rows, batch), limit: batch.length, returnProperties: ['body'] }),
      );
      records.push(...found);
    }
    return inOrder(keys, records);
  }

  async write(put: readonly IndexedRecord[], remove: readonly string[], call: Cancellable = {}): Promise<Refusals> {
    const refusals = await write((request) => this.#call(call, request), put, remove);
    return new Map(Array.from(refusals, ([key, reason]) => [key, this.#caller.scrub(reason)]));
  }

  list({ after = '', where, limit, ...call }: EngineQuery & { after?: string | undefined }): Promise<EngineRecord[]> {
    return this.#records(call, (rows) => {
      // Weaviate orders text too, though the client's types allow only numbers and dates.
      const later = after ? [rows.filter.byProperty('key').greaterThan(sortKeyOf(after) as never)] : [];
      const records = recordsMeeting(rows, where);
      const filters = later.length > 0 ? Filters.and(records, ...later) : records;
      // The shards' lists are merged by what they return, so the key must be among it.
      return rows.query.fetchObjects({
        filters,
        limit,
        sort: rows.sort.byProperty('key'),
        returnProperties: ['key', 'body'],
      });
    });
  }

  count(predicates: readonly Predicate[], call: EngineCall): Promise<number[]> {
    return this.#call(call, (rows) =>
      Promise.all(
        predicates.map(
          async (where) => (await rows.aggregate.overAll({ filters: recordsMeeting(rows, where) })).totalCount,
        ),
      ),
    );
  }

  async sumLengths(where: Predicate, call: EngineCall): Promise<number> {
    const { properties } = await this.#call(call, (rows) =>
      rows.aggregate.overAll({
        filters: recordsMeeting(rows, where),
        returnMetrics: rows.metrics.aggregate('length').number(['sum']),
      }),
    );
    return properties.length?.sum ?? 0;
  }

  async searchTerms(terms: readonly WeightedTerm[], query: EngineQuery): Promise<EngineRecord[]> {
    const keys = await this.#call(query, (rows) => bestMatches(rows, terms, query));
    return (await this.read(keys, query)).filter((record) => record !== undefined);
  }

  async searchVector(vector: Vector, query: EngineQuery): Promise<EngineRecord[]> {
    for (let limit = query.limit; ; limit *= DEEPER) {
      limit = Math.min(limit, LIMITS.resultDepth);
      const { objects } = await this.#call(query, (rows) =>
        rows.query.nearVector(unit(vector), { ...pageOf(rows, { ...query, limit }), returnProperties: ['key'] }),
      );
      const keys = [...new Set(objects.map(({ properties }) => keyOfSortKey(properties.key)))];
      if (keys.length < query.limit && objects.length === limit && limit < LIMITS.resultDepth) continue;
      return (await this.read(keys.slice(0, query.limit), query)).filter((record) => record !== undefined);
    }
  }

  /** At the defaults that Weaviate documents. It sees each piece as an object of its own, and a record scores as its best. */
  async searchBoth(
    terms: readonly string[],
    vector: Vector,
    query: EngineQuery,
  ): Promise<{ key: string; score: number }[]> {
    const { objects } = await this.#call(query, (rows) =>
      rows.query.hybrid(terms.map(tokenOf).join(' '), {
        ...pageOf(rows, { ...query, limit: Math.min(query.limit * DEEPER, LIMITS.resultDepth) }),
        queryProperties: ['terms'],
        vector: unit(vector),
        alpha: 0.75,
        fusionType: 'RelativeScore',
        returnProperties: ['key'],
        returnMetadata: ['score'],
      }),
    );
    const hits = objects.map(({ properties, metadata }) => ({
      key: keyOfSortKey(properties.key),
      score: metadata!.score!,
    }));
    const seen = new Set<string>();
    return hits.filter(({ key }) => !seen.has(key) && seen.add(key)).slice(0, query.limit);
  }

  #call<T>(call: Cancellable, request: (rows: Rows) => Promise<T>): Promise<T> {
    return this.#caller.call(call, () => {
      if (!this.#client) throw new HybridError('CLOSED', 'The engine is closed.', 'Open the index again.');
      return request(this.#client.collections.use<string, Row>(this.#connection.name));
    });
  }

  async #records(call: Cancellable, request: (rows: Rows) => Found): Promise<EngineRecord[]> {
    return (await this.#call(call, request)).objects.map(({ properties }) => recordOf(properties.body!));
  }

  /** Connects, and throws if the name is taken by a collection that is not Hybrid's. */
  async #exists(): Promise<boolean> {
    this.#client ??= await this.#caller.call({}, this.#connect);
    if (!(await this.#call({}, (rows) => rows.exists()))) return false;
    if ((await this.#call({}, (rows) => rows.config.get())).description === DESCRIPTION) return true;
    throw notOurs(this.#connection);
  }
}

function pageOf(rows: Rows, { where, limit }: EngineQuery): { filters: FilterValue | undefined; limit: number } {
  return { filters: where && filterOf(rows, where), limit };
}
