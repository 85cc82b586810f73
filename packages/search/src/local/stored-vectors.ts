import {
  Bitset,
  ByteReader,
  type ByteWriter,
  type Format,
  HybridError,
  type IdTable,
  Pacer,
  type PagedBytes,
  type Store,
} from '@hybrid/core';
import { VectorTable } from '@hybrid/vectors';

export const VECTORS_FORMAT: Format = { kind: 'HYCV', version: VectorTable.version };

/** A vector table over the embeddings in a store. A saved one is loaded on first need, which a keyword search never has. */
export class StoredVectors {
  /** The documents that have been through the model, with those in which it found nothing to read. */
  embedded: Bitset;
  /** Undefined while there are no vectors. It is complete once `load` has resolved. */
  table: VectorTable | undefined;
  /** Whether `load` has resolved. */
  ready = false;
  #count: number;
  #lastRead: { doc: number; vectors: Float32Array[] | undefined } | undefined;
  #loaded: Promise<void> | undefined;
  readonly #store: Store;
  readonly #ids: IdTable;
  readonly #openSaved: (() => PagedBytes) | undefined;

  constructor(store: Store, ids: IdTable, saved?: { embedded: Bitset; open: () => PagedBytes }) {
    this.#store = store;
    this.#ids = ids;
    this.embedded = saved?.embedded ?? new Bitset();
    this.#count = this.embedded.count();
    this.#openSaved = saved?.open;
  }

  /** How many documents are `embedded`. */
  get count(): number {
    return this.#count;
  }

  /** Must resolve before anything below is called. */
  load(): Promise<void> {
    this.#loaded ??= this.#load().catch((error) => {
      this.#loaded = undefined;
      throw error;
    });
    return this.#loaded;
  }

  /** Takes a document's vectors from the store. */
  read(doc: number): void {
    const vectors = this.#vectorsOf(doc);
    this.remove(doc);
    if (!vectors) return;
    this.embedded.add(doc);
    this.#count++;
    this.#insert(doc, vectors);
  }

  remove(doc: number): void {
    this.#lastRead = undefined;
    if (!this.embedded.has(doc)) return;
    this.embedded.delete(doc);
    this.table?.remove(doc);
    // The next vectors may be another model's.
    if (--this.#count === 0) this.table = undefined;
  }

  renumber(numbers: Int32Array): void {
    this.#lastRead = undefined;
    this.table?.renumber(numbers);
    this.embedded = Bitset.from(this.embedded.toArray().map((doc) => numbers[doc]!));
  }

  maintain(): boolean {
    return this.table?.maintain() ?? false;
  }

  /** The compact codes alone, since the store has the vectors. */
  save(writer: ByteWriter): void {
    writer.json(this.table?.dimensions ?? 0);
    this.table?.save(writer, { floats: false });
  }

  async #load(): Promise<void> {
    if (this.#count > 0 && !(await this.#restore())) await this.#rebuild();
    this.ready = true;
  }

  async #rebuild(): Promise<void> {
    const pacer = new Pacer();
    for (const doc of this.embedded.toArray()) {
      this.#insert(doc, this.#vectorsOf(doc) ?? []);
      if (pacer.due) await pacer.rest();
    }
    while (this.maintain()) await pacer.rest();
  }

  /** False if the saved table has been replaced, is damaged or is another release's. */
  async #restore(): Promise<boolean> {
    const paged = this.#openSaved?.();
    await paged?.readWhole();
    if (!paged?.isWhole) return false;
    try {
      const reader = new ByteReader(paged.bytes, VECTORS_FORMAT, { adopt: true, paged });
      if (reader.version !== VECTORS_FORMAT.version) return false;
      const dimensions = reader.json<number>();
      if (dimensions > 0) this.table = VectorTable.load(reader, this.#ids, this.#options(dimensions));
      return true;
    } catch (error) {
      if (error instanceof HybridError) return false;
      throw error;
    }
  }

  #insert(doc: number, vectors: Float32Array[]): void {
    if (vectors.length === 0) return;
    this.table ??= new VectorTable(this.#ids, this.#options(vectors[0]!.length));
    this.table.setChecked(doc, vectors);
  }

  #vectorsOf(doc: number): Float32Array[] | undefined {
    return this.#store.embedding(this.#ids.idOf(doc))?.pieces.map(({ vector }) => vector);
  }

  /** The table asks for a document's pieces one after another, and the store reads them all each time. */
  #piece(doc: number, piece: number): Float32Array | undefined {
    if (this.#lastRead?.doc !== doc) this.#lastRead = { doc, vectors: this.#vectorsOf(doc) };
    return this.#lastRead.vectors?.[piece];
  }

  #options(dimensions: number): ConstructorParameters<typeof VectorTable>[1] {
    return { dimensions, reader: (doc, piece) => this.#piece(doc, piece) };
  }
}
