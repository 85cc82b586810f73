import { type ByteReader, type ByteWriter, HybridError } from '@hybrid/core';
import { type Spread, spreadOf } from '../codes/centre.ts';
import { Codes } from '../codes/codes.ts';
import type { Space } from '../space.ts';
import { CENTRE_SAMPLE, FEWEST_CODED_DIMENSIONS, SMALL_BYTES } from '../tuning.ts';
import { FullRows, type VectorReader } from './full-rows.ts';
import { DEAD, RowMap } from './row-map.ts';

/** Steps of this size round a circle leave no large gap and follow no period in the data. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** Keeps the forms of a row in step: its owner, its floats and, once there are enough rows, its code. */
export class Rows {
  readonly space: Space;
  readonly map: RowMap = new RowMap();
  readonly full: FullRows;
  /** While there are none, `full` holds every row. */
  codes: Codes | undefined;
  readonly #codable: boolean;
  readonly #readable: boolean;

  constructor(space: Space, reader: VectorReader | undefined, residentBytes: number) {
    this.space = space;
    this.#codable = space.dimensions >= FEWEST_CODED_DIMENSIONS;
    this.#readable = reader !== undefined;
    this.full = new FullRows(space, this.map, reader, this.#codable ? Math.max(residentBytes, SMALL_BYTES) : Infinity);
  }

  get small(): boolean {
    return this.map.length * this.space.rowBytes <= SMALL_BYTES;
  }

  append(doc: number, piece: number, values: Float32Array): void {
    this.full.write(this.map.length, values);
    this.codes?.append(values);
    this.map.append(doc, piece);
    if (!this.small) this.#ensureCodes();
    this.full.trim();
  }

  /** Copies of up to `count` rows from all over, with their documents. */
  sample(count: number): { doc: number; values: Float32Array }[] {
    const { length, owners } = this.map;
    const sample = [];
    for (let turn = 0; turn < length && sample.length < count; turn++) {
      const row = length <= count ? turn : Math.floor(((turn * GOLDEN_RATIO) % 1) * length);
      const values = this.full.read(row)?.slice();
      if (values) sample.push({ doc: owners[row]!, values });
    }
    return sample;
  }

  spread(): Spread {
    return spreadOf(
      this.sample(CENTRE_SAMPLE).map(({ values }) => values),
      this.space.width,
    );
  }

  /** Codes every row around `centre`, a step for each. The old codes serve until the end. */
  *recode(centre: Float32Array): Generator<void> {
    const codes = new Codes(this.space, centre);
    while (codes.length < this.map.length) {
      codes.append(this.full.read(codes.length));
      yield;
    }
    this.codes = codes;
  }

  /** Moves live rows down over dead ones, a step for each document. Between steps, the gap is all dead rows. */
  *reclaim(): Generator<void> {
    const { map } = this;
    let kept = 0;
    for (let row = 0; row < map.length; row++) {
      const doc = map.owners[row];
      if (doc === DEAD) continue;
      if (kept < row) {
        this.full.move(row, kept);
        this.codes?.move(row, kept);
        map.move(row, kept);
      }
      kept++;
      if (map.owners[row + 1] !== doc) yield;
    }
    map.truncate(kept);
    this.full.truncate(kept);
    this.codes?.truncate(kept);
    if (this.small && this.full.complete) this.codes = undefined;
  }

  /** With `floats`, all rows must be live. */
  save(writer: ByteWriter, floats: boolean): void {
    if (!floats) this.#ensureCodes();
    const parts = { floats: floats || !this.codes, codes: this.codes !== undefined };
    writer.json(parts);
    this.map.save(writer);
    this.codes?.save(writer);
    if (parts.floats) this.full.save(writer);
  }

  /** Every document's number is below `capacity`. */
  load(reader: ByteReader, capacity: number): void {
    const parts = reader.json<{ floats: boolean; codes: boolean }>(({ floats, codes }) => floats || codes);
    if (!parts.floats && !this.#readable) {
      throw new HybridError('INVALID_OPTION', 'The index was saved without its vectors.', 'Load it with a reader.');
    }
    this.map.load(reader, capacity);
    if (parts.codes) this.codes = Codes.load(reader, this.space, this.map.length);
    if (parts.floats) this.full.load(reader);
    else this.full.release();
    this.full.trim();
  }

  #ensureCodes(): void {
    if (this.#codable && !this.codes) Array.from(this.recode(this.spread().centre));
  }
}
