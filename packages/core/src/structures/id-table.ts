import type { ByteReader } from '../binary/byte-reader.ts';
import type { ByteWriter } from '../binary/byte-writer.ts';
import type { Scored } from '../contracts/ranking.ts';
import { Bitset } from './bitset.ts';
import { IdSlots } from './id-slots.ts';
import { compareIds } from './order.ts';
import type { RankedDocs } from './top-k.ts';

/** Compacting rewrites whole indexes, so it waits until the dead are this many and a third of all numbers. */
const FEWEST_DEAD_TO_COMPACT = 64;

/**
 * Gives each id a document number, and knows which numbers are live. Indexes that share a table share both.
 * Numbers only ascend: a replaced document gets a new one, and its old one stays dead until `compact`.
 */
export class IdTable {
  #ids: string[] = [];
  #live = new Bitset();
  #size = 0;
  /** Built on first use, since a process that only searches by keyword may never need it. */
  #numbers: IdSlots | undefined;

  /** How many documents are live. */
  get size(): number {
    return this.#size;
  }

  /** One more than the highest number given out. */
  get capacity(): number {
    return this.#ids.length;
  }

  /** The live numbers. Callers only read it. */
  get live(): Bitset {
    return this.#live;
  }

  /** Whether enough numbers are dead for `compact` to pay. */
  get wasteful(): boolean {
    const dead = this.capacity - this.#size;
    return dead >= FEWEST_DEAD_TO_COMPACT && dead * 3 >= this.capacity;
  }

  idOf(doc: number): string {
    return this.#ids[doc]!;
  }

  numberOf(id: string): number | undefined {
    this.#numbers ??= new IdSlots(this.#ids);
    const doc = this.#numbers.find(id);
    return this.#live.has(doc) ? doc : undefined;
  }

  /** Gives the next number to `id`, which must not be live. */
  add(id: string): number {
    const doc = this.#ids.push(id) - 1;
    this.#live.add(doc);
    this.#size++;
    return doc;
  }

  /** Marks a live number as dead. */
  remove(doc: number): void {
    this.#live.delete(doc);
    this.#size--;
  }

  /** Orders two documents by id. */
  compare(a: number, b: number): number {
    return compareIds(this.#ids[a]!, this.#ids[b]!);
  }

  /** A ranking with ids in place of numbers. */
  named({ docs, scores }: RankedDocs): Scored[] {
    const hits: Scored[] = [];
    for (let i = 0; i < docs.length; i++) hits.push({ id: this.#ids[docs[i]!]!, score: scores[i]! });
    return hits;
  }

  /**
   * Closes the gaps, keeping the order. Returns each old number's new one, or -1 for a dead one.
   * Every index that shares the table must be renumbered with it before it is used again.
   */
  compact(): Int32Array {
    const renumbered = new Int32Array(this.capacity).fill(-1);
    const [ids, survivors] = [this.#ids, this.#live.toArray()];
    this.#ids = [];
    this.#live = new Bitset(survivors.length);
    this.#size = 0;
    this.#numbers = undefined;
    for (const doc of survivors) renumbered[doc] = this.add(ids[doc]!);
    return renumbered;
  }

  save(writer: ByteWriter): void {
    writer.strings(this.#ids.map((id, doc) => (this.#live.has(doc) ? id : '')));
    writer.array(this.#live.words);
  }

  static load(reader: ByteReader): IdTable {
    const table = new IdTable();
    table.#ids = reader.strings();
    // A view would keep all the saved bytes in memory.
    table.#live.words = reader.array(Int32Array).slice();
    table.#size = table.#live.count();
    reader.check(() => table.#live.end() <= table.capacity);
    return table;
  }
}
