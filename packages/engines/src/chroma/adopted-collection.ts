import { type Cancellable, DOCUMENT_KEY, type EngineRecord, type Vector, type VectorEngine } from '@hybrid/core';
import type { Collection, GetResult } from 'chromadb';
import { batches } from '../shared/batches.ts';
import { inOrder } from '../shared/body.ts';
import { missing, notOurs } from '../shared/options.ts';
import type { Link } from './link.ts';
import { whereDocumentOf, whereOf } from './where.ts';

const EVERYTHING: ('documents' | 'metadatas' | 'embeddings')[] = ['documents', 'metadatas', 'embeddings'];

/** Someone else's collection, which is only read. Each of its rows is a document with a supplied vector. */
export class AdoptedCollection implements VectorEngine {
  readonly legs = 'vector';
  readonly name = 'Chroma';
  readonly readOnly = true;
  readonly #link: Link;
  /** The keys that hold a list in some row. Chroma's comparisons do not look into lists. */
  readonly #listed = new Set<string>();
  #rows!: Collection;

  constructor(link: Link) {
    this.#link = link;
  }

  async open(): Promise<void> {
    const rows = await this.#link.find(this.#link.connection.name);
    if (!rows) throw missing(this.#link.connection);
    this.#rows = rows;
  }

  async close(): Promise<void> {}

  async drop(): Promise<never> {
    throw notOurs(this.#link.connection, "Drop it with Chroma's own client.");
  }

  async write(): Promise<never> {
    throw notOurs(this.#link.connection, "Write to it with Chroma's own client.");
  }

  async read(keys: readonly string[], call: Cancellable = {}): Promise<(EngineRecord | undefined)[]> {
    const ids = keys.flatMap((key) => (key.startsWith(DOCUMENT_KEY) ? key.slice(DOCUMENT_KEY.length) : []));
    const records: EngineRecord[] = [];
    for (const batch of batches(new Set(ids))) {
      records.push(
        ...recordsOf(await this.#link.caller.call(call, () => this.#rows.get({ ids: batch, include: EVERYTHING }))),
      );
    }
    return inOrder(keys, records);
  }

  async *scan(): AsyncIterable<EngineRecord[]> {
    for await (const page of this.#link.pages(this.#rows, { include: EVERYTHING })) {
      for (const [key, value] of page.metadatas.flatMap((metadata) => Object.entries(metadata ?? {}))) {
        if (Array.isArray(value)) this.#listed.add(key);
      }
      yield recordsOf(page);
    }
  }

  async nearest(vector: Vector, query: Parameters<VectorEngine['nearest']>[1]): Promise<string[]> {
    const narrowing = {
      where: whereOf(query.condition, this.#listed),
      whereDocument: whereDocumentOf(query.condition),
    };
    const ids = await this.#link.nearest(this.#rows, Array.from(vector), query.limit, narrowing, query);
    return ids.map((id) => DOCUMENT_KEY + id);
  }
}

function recordsOf({ ids, documents, metadatas, embeddings }: GetResult): EngineRecord[] {
  return ids.map((id, i) => {
    const [text, metadata] = [documents[i] ?? '', metadatas[i]];
    const pieces = [{ start: 0, end: text.length, vector: Float32Array.from(embeddings[i]!) }];
    return {
      key: DOCUMENT_KEY + id,
      document: { id, text, ...(metadata && { metadata }) },
      embedding: { textHash: undefined, pieces },
    };
  });
}
