import {
  type ByteReader,
  type ByteWriter,
  checkChoice,
  checkNumber,
  checkVector,
  type IdTable,
  invalidOption,
  type RankedDocs,
  type Vector,
} from '@hybrid/core';
import type { VectorReader } from './rows/full-rows.ts';
import { Rows } from './rows/rows.ts';
import { deviationsFor, nearest } from './search/nearest.ts';
import { type DocFilter, scopeOf } from './search/scope.ts';
import { documentRow, documentScores, pieceScores, similarities } from './search/scores.ts';
import { type Metric, Space } from './space.ts';
import { DEFAULT_RECALL, DEFAULT_RESIDENT_BYTES, FEWEST_APPROXIMATE_ROWS } from './tuning.ts';
import { isUpkeepState, Upkeep } from './upkeep/upkeep.ts';

export interface VectorTableOptions {
  dimensions: number;
  metric?: Metric | undefined;
  /** With a reader, only compact codes have to stay in memory. */
  reader?: VectorReader | undefined;
  /** With a reader, vectors are also kept in memory while all of them fit in this many bytes. 256 MiB by default. */
  residentBytes?: number | undefined;
}

export interface TableSearchOptions {
  limit: number;
  filter?: DocFilter | undefined;
  exact?: boolean | undefined;
  /** The least chance, from 0 to 1, that each true hit is found. It is 0.99 by default, and 1 is an exact search. */
  recall?: number | undefined;
}

/**
 * Vectors by document number, for an index that shares its `IdTable` with others. A document may have several vectors,
 * its pieces, and scores as the best of them. Under cosine, a vector of zeros counts as no vector.
 */
export class VectorTable {
  /** Changes whenever the saved form does. */
  static readonly version: number = 1;
  readonly #ids: IdTable;
  readonly #rows: Rows;
  readonly #upkeep: Upkeep;

  constructor(
    ids: IdTable,
    { dimensions, metric, reader, residentBytes = DEFAULT_RESIDENT_BYTES }: VectorTableOptions,
  ) {
    if (reader !== undefined && typeof reader !== 'function') throw invalidOption('reader', reader, 'a function');
    if (residentBytes !== Infinity) checkNumber('residentBytes', residentBytes, { min: 0 });
    this.#ids = ids;
    this.#rows = new Rows(new Space(dimensions, metric), reader, residentBytes);
    this.#upkeep = new Upkeep(this.#rows, ids);
  }

  get dimensions(): number {
    return this.#rows.space.dimensions;
  }

  get metric(): Metric {
    return this.#rows.space.metric;
  }

  /** How many documents have vectors. */
  get size(): number {
    return this.#rows.map.documents;
  }

  /** Recall@10 of the default search at the latest self-check. Undefined while every search is exact. */
  get measuredRecall(): number | undefined {
    return this.#rows.map.length < FEWEST_APPROXIMATE_ROWS ? undefined : this.#upkeep.state.calibration?.recall;
  }

  /** Replaces a document's vectors. Documents may come in any order. */
  set(doc: number, vectors: readonly Vector[]): void {
    for (const vector of vectors) checkVector('A vector', vector, this.dimensions);
    this.setChecked(doc, vectors);
  }

  /** Like `set`, for vectors that have passed `checkVector`. */
  setChecked(doc: number, vectors: readonly Vector[]): void {
    this.remove(doc);
    vectors.forEach((vector, piece) => {
      const values = this.#rows.space.stage(vector);
      if (values) this.#rows.append(doc, piece, values);
    });
    this.#upkeep.state.untilReview -= vectors.length;
  }

  /** Call it before `ids.remove`. */
  remove(doc: number): void {
    this.#upkeep.state.untilReview -= this.#rows.map.countOf(doc);
    this.#rows.map.remove(doc);
  }

  /** Call it with the result of `ids.compact`. */
  renumber(numbers: Int32Array): void {
    this.#rows.map.renumber(numbers);
  }

  /** Does about 10 ms of deferred work, and says whether more remains. With a reader, searches can leave some too. */
  maintain(): boolean {
    return this.#upkeep.step();
  }

  /** Does all deferred work now, and gives back the room of every removed vector. */
  optimize(): void {
    this.#upkeep.finish();
  }

  /** The nearest documents, with their true scores. Equal scores go by id. */
  search(query: Vector, { limit, filter, exact = false, recall = DEFAULT_RECALL }: TableSearchOptions): RankedDocs {
    checkNumber('limit', limit, { min: 0, integer: true });
    checkChoice('exact', exact, [true, false]);
    checkNumber('recall', recall, { min: 0, max: 1 });
    const row = this.#stage(query);
    if (!row) return { docs: new Int32Array(0), scores: new Float64Array(0) };
    const deviations = exact ? Infinity : deviationsFor(recall) * (this.#upkeep.state.calibration?.widening ?? 1);
    const scope = scopeOf(this.#rows.map, filter);
    return nearest(this.#rows, { query: row, limit, scope, deviations, ties: this.#ids });
  }

  /** The score of each of `docs`, or NaN where there is no vector. */
  score(query: Vector, docs: Int32Array): Float64Array {
    const row = this.#stage(query);
    return row ? documentScores(this.#rows, row, docs, this.#ids) : new Float64Array(docs.length).fill(Number.NaN);
  }

  /** The score of each of a document's pieces. A piece that counts as no vector gets -Infinity, or none at the end. */
  pieceScores(query: Vector, doc: number): Float64Array {
    const row = this.#stage(query);
    return row ? pieceScores(this.#rows, row, doc) : new Float64Array(0);
  }

  /** One vector for a whole document, the mean of its pieces, with which to find others like it. */
  vectorOf(doc: number): Float32Array | undefined {
    return documentRow(this.#rows, doc)?.slice(0, this.dimensions);
  }

  /** The score of `docs[i]` against `docs[j]` at `i * docs.length + j`, or NaN where either has no vector. */
  similarities(docs: Int32Array): Float32Array {
    return similarities(this.#rows, docs);
  }

  /** Without `floats`, the table can only be loaded with a reader. It must not change until `writer` has finished. */
  save(writer: ByteWriter, { floats }: { floats: boolean }): void {
    if (floats) while (this.#upkeep.step(true));
    writer.json(this.#upkeep.state);
    this.#rows.save(writer, floats);
  }

  /** `options` must have the dimensions and the metric that the table was saved with. */
  static load(reader: ByteReader, ids: IdTable, options: VectorTableOptions): VectorTable {
    const table = new VectorTable(ids, options);
    table.#upkeep.state = reader.json(isUpkeepState);
    table.#rows.load(reader, ids.capacity);
    return table;
  }

  #stage(query: Vector): Float32Array | undefined {
    checkVector('The query vector', query, this.dimensions);
    return this.#rows.space.stage(query)?.slice();
  }
}
