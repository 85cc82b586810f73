import {
  Bitset,
  ByteReader,
  ByteWriter,
  checkBatch,
  checkId,
  checkKeys,
  checkLimit,
  checkPage,
  checkVector,
  type Format,
  IdTable,
  quote,
  type Scored,
  type Vector,
} from '@hybrid/core';
import type { DocFilter } from './search/scope.ts';
import type { Metric } from './space.ts';
import { MOST_SAVED_BYTES } from './tuning.ts';
import { type TableSearchOptions, VectorTable } from './vector-table.ts';

const FORMAT: Format = { kind: 'VECS', version: VectorTable.version };

export interface VectorIndexOptions {
  dimensions: number;
  /** `cosine` by default. */
  metric?: Metric | undefined;
}

export interface VectorEntry {
  id: string;
  vector: Vector;
}

export interface VectorSearchOptions extends Pick<TableSearchOptions, 'exact' | 'recall'> {
  /** 10 by default. */
  limit?: number | undefined;
  /** The ids that may be hits, or a function that is asked about likely ones. It must not use this index. */
  filter?: Iterable<string> | ((id: string) => boolean) | undefined;
}

/** Nearest-neighbour search over vectors with string ids. A call that is refused changes nothing. */
export class VectorIndex {
  #ids = new IdTable();
  #table: VectorTable;

  constructor(options: VectorIndexOptions) {
    checkKeys('the options', options, ['dimensions', 'metric']);
    this.#table = new VectorTable(this.#ids, options);
  }

  get dimensions(): number {
    return this.#table.dimensions;
  }

  get metric(): Metric {
    return this.#table.metric;
  }

  get size(): number {
    return this.#ids.size;
  }

  /** Recall@10 of the default search at the latest self-check. Undefined while every search is exact. */
  get measuredRecall(): number | undefined {
    return this.#table.measuredRecall;
  }

  has(id: string): boolean {
    return this.#ids.numberOf(id) !== undefined;
  }

  /** A copy of a vector, which under cosine has length 1. Search with it to find others like it. */
  get(id: string): Float32Array | undefined {
    const doc = this.#ids.numberOf(id);
    return doc === undefined ? undefined : (this.#table.vectorOf(doc) ?? new Float32Array(this.dimensions));
  }

  /** Adds or replaces vectors, which are copied. Under cosine, a vector of zeros is kept but is never a hit. */
  upsert(entries: Iterable<VectorEntry>): void {
    checkBatch('entries', entries);
    const batch = Array.from(entries, (entry) => {
      checkId(entry?.id);
      checkVector(`The vector of ${quote(entry.id)}`, entry.vector, this.dimensions);
      // A generator may refill one array, and nothing is added until all entries have passed.
      return Array.isArray(entries) ? entry : { id: entry.id, vector: new Float32Array(entry.vector) };
    });
    for (const { id, vector } of batch) this.#table.setChecked(this.#ids.numberOf(id) ?? this.#ids.add(id), [vector]);
    while (this.#table.maintain());
  }

  /** Returns how many of the ids were there. */
  delete(ids: Iterable<string>): number {
    const docs = this.#numbersOf(ids).toArray();
    for (const doc of docs) {
      this.#table.remove(doc);
      this.#ids.remove(doc);
    }
    if (this.#ids.wasteful) this.#table.renumber(this.#ids.compact());
    while (this.#table.maintain());
    return docs.length;
  }

  /** Gives back the room of all deleted and replaced vectors. Writes do that themselves once it is a quarter. */
  optimize(): void {
    this.#table.optimize();
  }

  /** The nearest vectors, best first, with their true scores. Equal scores go by id. */
  search(query: Vector, options: VectorSearchOptions = {}): Scored[] {
    checkKeys('the search options', options, ['limit', 'filter', 'exact', 'recall']);
    const { limit } = checkPage(options.limit);
    const filter = options.filter === undefined ? undefined : this.#docFilter(options.filter);
    return this.#ids.named(this.#table.search(query, { limit, filter, exact: options.exact, recall: options.recall }));
  }

  /** The whole index as versioned, checksummed bytes. */
  save(): Uint8Array {
    const remedy = "Split the index, or keep its vectors in a store and save a VectorTable's codes.";
    checkLimit("The vectors' size in bytes", this.size * this.dimensions * 4, MOST_SAVED_BYTES, remedy);
    const writer = new ByteWriter();
    writer.json({ dimensions: this.dimensions, metric: this.metric });
    this.#ids.save(writer);
    this.#table.save(writer, { floats: true });
    return writer.finish(FORMAT);
  }

  /** Refuses bytes that are damaged, of another kind or from a newer release. */
  static load(bytes: Uint8Array | ArrayBuffer): VectorIndex {
    const reader = new ByteReader(bytes, FORMAT, { adopt: true });
    const options = reader.json<VectorIndexOptions>();
    const index = new VectorIndex(options);
    index.#ids = IdTable.load(reader);
    index.#table = VectorTable.load(reader, index.#ids, options);
    index.#table.renumber(index.#ids.compact());
    return index;
  }

  #docFilter(filter: NonNullable<VectorSearchOptions['filter']>): DocFilter {
    return typeof filter === 'function' ? (doc) => filter(this.#ids.idOf(doc)) : this.#numbersOf(filter);
  }

  #numbersOf(ids: Iterable<string>): Bitset {
    checkBatch('ids', ids);
    const docs = new Bitset();
    for (const id of ids) {
      checkId(id);
      const doc = this.#ids.numberOf(id);
      if (doc !== undefined) docs.add(doc);
    }
    return docs;
  }
}
