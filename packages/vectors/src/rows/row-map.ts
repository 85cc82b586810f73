import { allWithin, type ByteReader, type ByteWriter, grown, LIMITS } from '@hybrid/core';

/** The owner of a row whose document is gone. */
export const DEAD = -1;

/** Which document each row belongs to, and the reverse. A document's rows are adjacent, and new rows go at the end. */
export class RowMap {
  /** By row: its document, or `DEAD`. Hot loops may read it, and any write may replace it. */
  owners: Int32Array = new Int32Array(0);
  /** How many rows there are, dead ones included. */
  length = 0;
  liveRows = 0;
  documents = 0;
  /** By row: which of its document's vectors it is. */
  #pieces: Int32Array = new Int32Array(0);
  /** By document. */
  #firsts: Int32Array = new Int32Array(0);
  #counts: Int32Array = new Int32Array(0);

  countOf(doc: number): number {
    return this.#counts[doc] ?? 0;
  }

  pieceOf(row: number): number {
    return this.#pieces[row]!;
  }

  /** The rows of each of `docs` in turn. */
  rowsOf(docs: ArrayLike<number>): Int32Array {
    let total = 0;
    for (let i = 0; i < docs.length; i++) total += this.countOf(docs[i]!);
    const rows = new Int32Array(total);
    for (let i = 0, next = 0; next < total; i++) {
      const doc = docs[i]!;
      for (let count = this.countOf(doc), nth = 0; nth < count; nth++) rows[next++] = this.#firsts[doc]! + nth;
    }
    return rows;
  }

  /** Gives the next row to `doc`, which must have no rows or the last one. */
  append(doc: number, piece: number): void {
    const row = this.length++;
    this.owners = grown(this.owners, this.length);
    this.#pieces = grown(this.#pieces, this.length);
    this.owners[row] = doc;
    this.#pieces[row] = piece;
    this.#count(row);
  }

  remove(doc: number): void {
    const count = this.countOf(doc);
    if (count === 0) return;
    this.owners.fill(DEAD, this.#firsts[doc], this.#firsts[doc]! + count);
    this.#counts[doc] = 0;
    this.liveRows -= count;
    this.documents--;
  }

  /** Moves a live row down to a dead one. A document's rows must all be moved, in order, before the map is read. */
  move(from: number, to: number): void {
    const doc = this.owners[from]!;
    if (this.#firsts[doc] === from) this.#firsts[doc] = to;
    this.owners[from] = DEAD;
    this.owners[to] = doc;
    this.#pieces[to] = this.#pieces[from]!;
  }

  /** Drops the rows from `length` on, which must be dead. */
  truncate(length: number): void {
    this.length = length;
    this.owners = this.owners.slice(0, length);
    this.#pieces = this.#pieces.slice(0, length);
  }

  /** `numbers` has each old document number's new one, or -1. */
  renumber(numbers: Int32Array): void {
    for (let row = 0; row < this.length; row++) this.owners[row] = numbers[this.owners[row]!] ?? DEAD;
    this.#recount();
  }

  save(writer: ByteWriter): void {
    writer.array(this.owners.subarray(0, this.length));
    writer.array(this.#pieces.subarray(0, this.length));
  }

  /** The arrays are copied, since a view would keep all the saved bytes in memory. */
  load(reader: ByteReader, capacity: number): void {
    this.owners = reader.array(Int32Array).slice();
    this.#pieces = reader.array(Int32Array).slice();
    this.length = this.owners.length;
    const [{ owners }, pieces] = [this, this.#pieces];
    reader.check(() => allWithin(owners, DEAD, capacity) && pieces.length === this.length);
    // Each piece stands for at least a byte of its document.
    reader.check(() => allWithin(pieces, 0, LIMITS.documentBytes));
    this.#recount();
    reader.check(() => owners.every((doc, row) => doc === DEAD || row < this.#firsts[doc]! + this.#counts[doc]!));
  }

  #recount(): void {
    this.#firsts = new Int32Array(0);
    this.#counts = new Int32Array(0);
    this.liveRows = 0;
    this.documents = 0;
    for (let row = 0; row < this.length; row++) if (this.owners[row] !== DEAD) this.#count(row);
  }

  #count(row: number): void {
    const doc = this.owners[row]!;
    this.#firsts = grown(this.#firsts, doc + 1);
    this.#counts = grown(this.#counts, doc + 1);
    this.liveRows++;
    if (this.#counts[doc]!++ > 0) return;
    this.#firsts[doc] = row;
    this.documents++;
  }
}
