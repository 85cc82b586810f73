import {
  ByteReader,
  ByteWriter,
  checkBatch,
  checkId,
  checkPage,
  checkVector,
  IdTable,
  type Scored,
  type Vector,
} from '@hybrid/core';
import type { Metric } from './space.ts';
import { VectorTable } from './vector-table.ts';

const FORMAT = { kind: 'VECS', version: 1 };

/** Nearest-neighbour search over vectors with string ids. */
export class VectorIndex {
  #ids = new IdTable();
  #table: VectorTable;

  constructor(options: { dimensions: number; metric?: Metric }) {
    this.#table = new VectorTable(this.#ids, options);
  }

  get size(): number {
    return this.#ids.size;
  }

  upsert(entries: Iterable<{ id: string; vector: Vector }>): void {
    checkBatch('entries', entries);
    const batch = [...entries];
    for (const { id, vector } of batch) {
      checkId(id);
      checkVector('A vector', vector, this.#table.dimensions);
    }
    for (const { id, vector } of batch) this.#table.set(this.#ids.numberOf(id) ?? this.#ids.add(id), [vector]);
  }

  delete(ids: Iterable<string>): void {
    for (const id of ids) {
      const doc = this.#ids.numberOf(id);
      if (doc === undefined) continue;
      this.#table.remove(doc);
      this.#ids.remove(doc);
    }
  }

  optimize(): void {
    this.#table.optimize();
  }

  search(query: Vector, options: { limit?: number; exact?: boolean; recall?: number } = {}): Scored[] {
    return this.#ids.named(this.#table.search(query, { ...options, limit: checkPage(options.limit).limit }));
  }

  save(): Uint8Array {
    const writer = new ByteWriter();
    writer.json({ dimensions: this.#table.dimensions, metric: this.#table.metric });
    this.#ids.save(writer);
    this.#table.save(writer, { floats: true });
    return writer.finish(FORMAT);
  }

  static load(bytes: Uint8Array): VectorIndex {
    const reader = new ByteReader(bytes, FORMAT);
    const options = reader.json<{ dimensions: number; metric: Metric }>();
    const index = new VectorIndex(options);
    index.#ids = IdTable.load(reader);
    index.#table = VectorTable.load(reader, index.#ids, options);
    return index;
  }
}
