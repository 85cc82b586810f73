import {
  type Bitset,
  type ByteReader,
  type ByteWriter,
  checkVector,
  type IdTable,
  type RankedDocs,
  TopK,
  type Vector,
} from '@hybrid/core';
import { FloatRows } from './rows/float-rows.ts';
import { DEAD, RowMap } from './rows/row-map.ts';
import { type Metric, Space } from './space.ts';

export interface VectorTableOptions {
  dimensions: number;
  metric?: Metric | undefined;
  reader?: ((doc: number, piece: number) => Vector | undefined) | undefined;
  residentBytes?: number | undefined;
}

export interface TableSearchOptions {
  limit: number;
  filter?: Bitset | undefined;
  exact?: boolean | undefined;
  recall?: number | undefined;
}

/** Vectors by document number, several to a document. A document scores as its best piece. */
export class VectorTable {
  static readonly version: number = 0;
  readonly #ids: IdTable;
  readonly #space: Space;
  readonly #map = new RowMap();
  readonly #floats: FloatRows;

  constructor(ids: IdTable, options: VectorTableOptions) {
    this.#ids = ids;
    this.#space = new Space(options.dimensions, options.metric);
    this.#floats = new FloatRows(this.#space);
  }

  get dimensions(): number {
    return this.#space.dimensions;
  }

  get metric(): Metric {
    return this.#space.metric;
  }

  get size(): number {
    return this.#map.documents;
  }

  set(doc: number, vectors: readonly Vector[]): void {
    for (const vector of vectors) checkVector('A vector', vector, this.dimensions);
    this.remove(doc);
    vectors.forEach((vector, piece) => {
      const values = this.#space.stage(vector);
      if (!values) return;
      this.#floats.write(this.#map.length, values);
      this.#map.append(doc, piece);
    });
  }

  remove(doc: number): void {
    this.#map.remove(doc);
  }

  renumber(numbers: Int32Array): void {
    this.#map.renumber(numbers);
  }

  maintain(): boolean {
    if (this.#map.liveRows * 1.5 < this.#map.length) this.optimize();
    return false;
  }

  optimize(): void {
    const map = this.#map;
    let kept = 0;
    for (let row = 0; row < map.length; row++) {
      if (map.owners[row] === DEAD) continue;
      this.#floats.write(kept, this.#floats.read(row));
      map.move(row, kept++);
    }
    map.truncate(kept);
    this.#floats.truncate(kept);
  }

  search(query: Vector, { limit, filter }: TableSearchOptions): RankedDocs {
    const docs = (filter ?? this.#ids.live).toArray();
    const top = new TopK(limit, this.#ids);
    this.score(query, docs).forEach((score, i) => {
      if (!Number.isNaN(score)) top.offer(docs[i]!, score);
    });
    return top.drain();
  }

  /** NaN where there is no vector. */
  score(query: Vector, docs: Int32Array): Float64Array {
    const scores = this.#scoreRows(query, this.#map.rowsOf(docs));
    let next = 0;
    return Float64Array.from(docs, (doc) => {
      const pieces = scores.subarray(next, next + this.#map.countOf(doc));
      next += pieces.length;
      return pieces.length > 0 ? pieces.reduce((a, b) => Math.max(a, b)) : Number.NaN;
    });
  }

  pieceScores(query: Vector, doc: number): Float64Array {
    return this.#scoreRows(query, this.#map.rowsOf([doc]));
  }

  /** NaN where either document has no vector. */
  similarities(docs: Int32Array): Float32Array {
    const matrix = new Float32Array(docs.length ** 2).fill(Number.NaN);
    docs.forEach((doc, i) => {
      const [row] = this.#map.rowsOf([doc]);
      if (row !== undefined)
        matrix.set(this.score(this.#floats.read(row).slice(0, this.dimensions), docs), i * docs.length);
    });
    return matrix;
  }

  save(writer: ByteWriter, _options: { floats: boolean }): void {
    this.#map.save(writer);
    this.#floats.save(writer, this.#map.length);
  }

  static load(reader: ByteReader, ids: IdTable, options: VectorTableOptions): VectorTable {
    const table = new VectorTable(ids, options);
    table.#map.load(reader);
    table.#floats.load(reader, table.#map.length);
    return table;
  }

  #scoreRows(query: Vector, rows: Int32Array): Float64Array {
    checkVector('The query vector', query, this.dimensions);
    const values = this.#space.stage(query)?.slice();
    return values ? this.#floats.score(values, rows) : new Float64Array(rows.length).fill(Number.NaN);
  }
}
