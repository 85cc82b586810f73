import {
  type Attributes,
  type Change,
  type Document,
  type Embedding,
  type IndexSettings,
  Pacer,
  type Source,
  type Store,
  type StoreState,
  type Write,
} from '@hybrid/core';
import { Groups } from './groups.ts';

interface Row {
  document: Document;
  embedding: Embedding | undefined;
  textRevision: number;
  vectorRevision: number;
}

const CHANGES_AT_ONCE = 256;

/** The store of an index that has no file. It has one writer and one follower, so a change once read is forgotten. */
export class MemoryStore implements Store {
  readonly readOnly = false;
  readonly #rows = new Map<string, Row>();
  readonly #bySource = new Groups<string>();
  readonly #byText = new Groups<number>();
  readonly #fingerprints = new Map<string, string>();
  #settings: IndexSettings = {};
  #revision: number;
  /** Only ever moves past whole transactions. */
  #committed: number;
  /** The id written at each revision after `#logStart`, or undefined where none was. */
  #log: (string | undefined)[] = [];
  #logStart: number;

  constructor(revision = 0) {
    this.#revision = this.#committed = this.#logStart = revision;
  }

  async open(): Promise<void> {}
  async close(): Promise<void> {}
  async verify(): Promise<void> {}

  state(): StoreState {
    return { revision: this.#committed, horizon: 0, settings: this.#settings };
  }

  changes(since: number): Change[] {
    // A follower that starts again is told of each document as if it had just been written.
    if (since === 0) [this.#log, this.#logStart] = [[...this.#rows.keys()], this.#committed - this.#rows.size];
    const changes: Change[] = [];
    let revision = Math.max(since, this.#logStart);
    while (revision < this.#committed && changes.length < CHANGES_AT_ONCE) {
      const id = this.#log[revision++ - this.#logStart];
      const stored = id === undefined ? undefined : this.#rows.get(id);
      if (id !== undefined) changes.push(stored ? { id, revision, stored } : { id, revision });
    }
    if (revision === this.#revision) [this.#log, this.#logStart] = [[], revision];
    return changes;
  }

  get(id: string): Document | undefined {
    return this.#rows.get(id)?.document;
  }

  embedding(id: string): Embedding | undefined {
    return this.#rows.get(id)?.embedding;
  }

  idsWithText(textHash: number): Iterable<string> {
    return this.#byText.get(textHash);
  }

  idsOfSource(source: string): string[] {
    return [...this.#bySource.get(source)];
  }

  fingerprintOf(source: string): string | undefined {
    return this.#fingerprints.get(source);
  }

  hasSuppliedVectors(): boolean {
    for (const { embedding } of this.#rows.values()) if (embedding && embedding.textHash === undefined) return true;
    return false;
  }

  sources(): Source[] {
    const names = new Set([...this.#bySource.keys(), ...this.#fingerprints.keys()]);
    return [...names].map((source) => ({ source, fingerprint: this.#fingerprints.get(source) }));
  }

  *attributes(): Iterable<Attributes> {
    for (const { document } of this.#rows.values()) yield document;
  }

  async transaction<T>(work: (write: (writes: Write[]) => Promise<void>) => Promise<T>): Promise<T> {
    const batches: Write[][] = [];
    const result = await work(async (writes) => void batches.push(writes));
    const pacer = new Pacer();
    for (const writes of batches) {
      for (const write of writes) this.#apply(write);
      if (pacer.due) await pacer.rest();
    }
    this.#committed = this.#revision;
    return result;
  }

  #apply(write: Write): void {
    if (write.type === 'put') this.#put(write.document, write.textChanged, write.embedding);
    else if (write.type === 'embed') this.#put(this.get(write.id)!, false, write.embedding);
    else if (write.type === 'remove') this.#remove(write.id);
    else if (write.type === 'drop-embeddings')
      for (const row of this.#rows.values()) this.#put(row.document, false, null);
    else if (write.type === 'settings') {
      this.#settings = write.settings;
      this.#record(undefined);
    } else if (write.fingerprint === undefined) this.#fingerprints.delete(write.source);
    else this.#fingerprints.set(write.source, write.fingerprint);
  }

  #put(document: Document, textChanged: boolean, given: Embedding | null | undefined): void {
    const { id } = document;
    const revision = this.#record(id);
    const before = this.#rows.get(id);
    const embedding = given === undefined ? before?.embedding : (given ?? undefined);
    this.#bySource.move(id, before?.document.source, document.source);
    this.#byText.move(id, before?.embedding?.textHash, embedding?.textHash);
    this.#rows.set(id, {
      document,
      embedding,
      textRevision: textChanged || !before ? revision : before.textRevision,
      vectorRevision: given ? revision : embedding ? before!.vectorRevision : 0,
    });
  }

  #remove(id: string): void {
    const before = this.#rows.get(id);
    this.#record(id);
    this.#bySource.move(id, before?.document.source, undefined);
    this.#byText.move(id, before?.embedding?.textHash, undefined);
    this.#rows.delete(id);
  }

  #record(id: string | undefined): number {
    this.#log.push(id);
    return ++this.#revision;
  }
}
