import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  type Cancellable,
  DOCUMENT_KEY,
  type EngineRecord,
  HybridError,
  type Refusals,
  type Vector,
  type VectorEngine,
} from '@hybrid/core';
import type { Collection } from 'chromadb';
import { batches } from '../shared/batches.ts';
import { bodyOf, inOrder, recordOf, unit } from '../shared/body.ts';
import { checkWritable, missing, notOurs } from '../shared/options.ts';
import { uuidOf } from '../shared/spelling.ts';
import type { Link } from './link.ts';
import { keyOfPiece, narrowingOf, OWNER, pieceRowsOf } from './pieces.ts';

const OURS = { createdBy: 'hybrid' };

/** Chroma wants a vector in every row. */
const NO_VECTOR = [0];

/** What a change may have to put right: a record with its body, or with none its removal. */
interface Change {
  key: string;
  record?: EngineRecord;
  body?: string;
}

/**
 * Two collections: `<name>.records` is the truth, and `<name>` has a row for each vector. Chroma cannot change both at
 * once, so a write first leaves an intent with its keys, then changes the vectors, then the records, and then drops the
 * intent. The vectors of any intent that is found later are made again from the records.
 *
 * The intent that an open finds may be of a write that is still going on, and the repair would undo its vectors. So the
 * writer starts again if its intent has gone, and the repair starts again if the records have changed under it.
 */
export class OwnCollection implements VectorEngine {
  readonly legs = 'vector';
  readonly name = 'Chroma';
  readonly readOnly: boolean;
  readonly #link: Link;
  readonly #names: string[];
  #records!: Collection;
  #pieces!: Collection;
  #mostInBatch = 0;
  /** Whether a write of this process may have left an intent. */
  #interrupted = false;

  constructor(link: Link) {
    this.readOnly = link.connection.readOnly;
    this.#link = link;
    this.#names = [link.connection.name, `${link.connection.name}.records`];
  }

  async open(): Promise<void> {
    const { client, caller, connection } = this.#link;
    const found = await this.#find();
    if (this.readOnly && found.includes(undefined)) throw missing(connection);
    const options = { metadata: OURS, embeddingFunction: null, configuration: { hnsw: { space: 'cosine' as const } } };
    const opening = this.#names.map(
      (name, i) => found[i] ?? caller.call({}, () => client.getOrCreateCollection({ name, ...options })),
    );
    [this.#pieces, this.#records] = (await Promise.all(opening)) as [Collection, Collection];
    this.#mostInBatch = await caller.call({}, () => client.getMaxBatchSize());
    if (!this.readOnly) await this.#repair();
  }

  async close(): Promise<void> {}

  async drop(): Promise<void> {
    const { client, caller, connection } = this.#link;
    checkWritable(connection);
    for (const found of await this.#find())
      if (found) await caller.call({}, () => client.deleteCollection({ name: found.name }));
  }

  async read(keys: readonly string[], call: Cancellable = {}): Promise<(EngineRecord | undefined)[]> {
    const records: EngineRecord[] = [];
    for (const ids of batches(new Set(keys.map(uuidOf)))) {
      const { uris } = await this.#link.caller.call(call, () => this.#records.get({ ids, include: ['uris'] }));
      records.push(...uris.map((body) => recordOf(body!)));
    }
    return inOrder(keys, records);
  }

  async *scan(): AsyncIterable<EngineRecord[]> {
    for await (const { ids, uris } of this.#link.pages(this.#records, { include: ['uris'] })) {
      yield uris.flatMap((body, i) => (ids[i]!.startsWith('intent') ? [] : recordOf(body!)));
    }
  }

  async nearest(vector: Vector, query: Parameters<VectorEngine['nearest']>[1]): Promise<string[]> {
    return (await this.#link.nearest(this.#pieces, unit(vector), query.limit, narrowingOf(query.condition), query)).map(
      keyOfPiece,
    );
  }

  async write(put: readonly EngineRecord[], remove: readonly string[], call: Cancellable = {}): Promise<Refusals> {
    if (this.#interrupted) await this.#repair();
    const refusals: Refusals = new Map();
    const changes: Change[] = [
      ...put.map((record) => ({ key: record.key, record, body: bodyOf(record) })),
      ...remove.map((key) => ({ key })),
    ];
    for (const batch of batches(changes, ({ body = '' }) => body.length, this.#mostInBatch)) {
      await this.#change(batch, call).catch(async (error) => {
        // Chroma takes or refuses a batch whole, so it takes a try of each alone to learn which are at fault.
        if (!isRefusal(error)) throw error;
        await this.#repair();
        for (const change of batch) {
          await this.#change([change], call).catch(async (own) => {
            if (!isRefusal(own)) throw own;
            refusals.set(change.key, own.problem.slice(0, -1));
            await this.#repair();
          });
        }
      });
    }
    return refusals;
  }

  async #change(changes: readonly Change[], call: Cancellable): Promise<void> {
    const keys = changes.map(({ key }) => key).filter((key) => key.startsWith(DOCUMENT_KEY));
    const put = changes.filter(({ record }) => record);
    const gone = changes.filter(({ record }) => !record).map(({ key }) => uuidOf(key));
    const intent = `intent-${randomUUID()}`;
    const send = (request: () => Promise<unknown>) => this.#link.caller.call(call, request);
    this.#interrupted = true;
    await send(() =>
      this.#records.upsert({
        ids: [intent],
        embeddings: [NO_VECTOR],
        uris: [JSON.stringify(keys)],
        metadatas: [{ intent: true }],
      }),
    );
    await this.#replacePieces(
      keys,
      put.map(({ record }) => record!),
      call,
    );
    if (put.length > 0) {
      const rows = {
        ids: put.map(({ key }) => uuidOf(key)),
        embeddings: put.map(() => NO_VECTOR),
        uris: put.map(({ body }) => body!),
      };
      await send(() => this.#records.upsert(rows));
    }
    if (gone.length > 0) await send(() => this.#records.delete({ ids: gone }));
    const standing = await this.#link.caller.call(call, () => this.#records.get({ ids: [intent], include: [] }));
    if (standing.ids.length === 0) return this.#change(changes, call);
    await send(() => this.#records.delete({ ids: [intent] }));
    this.#interrupted = false;
  }

  /** An upsert would keep the metadata keys that a document has lost, and the pieces that it no longer has. */
  async #replacePieces(keys: readonly string[], records: readonly EngineRecord[], call: Cancellable): Promise<void> {
    if (keys.length === 0) return;
    const { caller } = this.#link;
    await caller.call(call, () => this.#pieces.delete({ where: { [OWNER]: { $in: keys.map(uuidOf) } } }));
    for (const rows of batches(records.flatMap(pieceRowsOf), (row) => JSON.stringify(row).length, this.#mostInBatch)) {
      const columns = {
        ids: rows.map(({ id }) => id),
        embeddings: rows.map(({ embedding }) => embedding),
        metadatas: rows.map(({ metadata }) => metadata),
        documents: rows.map(({ document }) => document),
      };
      await caller.call(call, () => this.#pieces.add(columns));
    }
  }

  async #repair(): Promise<void> {
    const { caller } = this.#link;
    const { ids, uris } = await caller.call({}, () =>
      this.#records.get({ where: { intent: true }, include: ['uris'] }),
    );
    for (const [i, id] of ids.entries()) {
      const keys: string[] = JSON.parse(uris[i]!);
      const current = async () => (await this.read(keys)).filter((record) => record !== undefined);
      let [used, latest]: [EngineRecord[], EngineRecord[]] = [[], await current()];
      do {
        used = latest;
        await this.#replacePieces(keys, used, {});
        await caller.call({}, () => this.#records.delete({ ids: [id] }));
        latest = await current();
      } while (!isDeepStrictEqual(used, latest));
    }
    this.#interrupted = false;
  }

  /** Throws if either name is taken by a collection that is not Hybrid's. */
  async #find(): Promise<(Collection | undefined)[]> {
    const found = await Promise.all(this.#names.map((name) => this.#link.find(name)));
    if (found.every((collection) => !collection || collection.metadata?.createdBy === OURS.createdBy)) return found;
    throw notOurs(this.#link.connection, 'Choose another name, or search it as it is with `adopt`.');
  }
}

const isRefusal = (error: unknown): error is HybridError =>
  error instanceof HybridError && error.code === 'STORE_FAILED';
