import { type Cancellable, DOCUMENT_KEY, type EngineRecord, type IndexSettings, type Write } from '@hybrid/core';
import type { Holdings } from './holdings.ts';
import type { KnownDocuments } from './known-documents.ts';
import { idOf, keyOf, NOTE } from './records.ts';
import { settingsRecord } from './settings.ts';

/** Up to this much of a write waits until all of it has been checked, so that bad input changes nothing. */
const HELD = { records: 5000, characters: 2 ** 24 };

/** Undefined stands for a removal. */
type Changes = Map<string, EngineRecord | undefined>;

/**
 * Turns planned writes into an engine's records. An engine has no transactions, so the order is what makes a write
 * that is cut short safe to repeat: a source gets its fingerprint only when all its documents are in.
 */
export class Outbox {
  readonly failures: { id: string; reason: string }[] = [];
  /** Those that the write has stored, if it changed them. */
  settings: IndexSettings | undefined;
  readonly #holdings: Holdings;
  readonly #known: KnownDocuments;
  readonly #call: Cancellable;
  readonly #fingerprints: Changes = new Map();
  #notes: Changes = new Map();
  #documents: Changes = new Map();
  #characters = 0;

  constructor(holdings: Holdings, known: KnownDocuments, call: Cancellable) {
    this.#holdings = holdings;
    this.#known = known;
    this.#call = call;
  }

  get full(): boolean {
    return this.#documents.size > HELD.records || this.#characters > HELD.characters;
  }

  /** The documents that `writes` speak of must still be known. */
  take(writes: readonly Write[]): void {
    for (const write of writes) {
      if (write.type === 'put') {
        const { document, embedding = this.#known.embedding(document.id) } = write;
        this.#put({ key: keyOf(document.id), document, embedding: embedding ?? undefined });
      } else if (write.type === 'embed') {
        this.#put({ key: keyOf(write.id), document: this.#known.get(write.id), embedding: write.embedding });
      } else if (write.type === 'remove') {
        this.#documents.set(keyOf(write.id), undefined);
      } else if (write.type === 'source') {
        const key = NOTE.fingerprint + write.source;
        this.#notes.set(key, undefined);
        if (write.fingerprint !== undefined) this.#fingerprints.set(key, { key, note: write.fingerprint });
        else this.#fingerprints.delete(key);
      } else if (write.type === 'settings') {
        this.settings = write.settings;
        this.#notes.set(NOTE.settings, settingsRecord(write.settings));
      }
    }
  }

  async send(): Promise<void> {
    const rounds = [this.#notes, this.#documents];
    [this.#notes, this.#documents, this.#characters] = [new Map(), new Map(), 0];
    for (const changes of rounds) await this.#send(changes);
  }

  async finish(): Promise<void> {
    await this.send();
    await this.#send(this.#fingerprints);
  }

  #put(record: EngineRecord): void {
    const { text, source } = record.document!;
    this.#documents.set(record.key, record);
    this.#characters += text.length;
    if (source !== undefined) this.#notes.set(NOTE.source + source, { key: NOTE.source + source, note: '' });
  }

  async #send(changes: Changes): Promise<void> {
    if (changes.size === 0 || (changes === this.#fingerprints && this.failures.length > 0)) return;
    const put = [...changes.values()].filter((record) => record !== undefined);
    const remove = [...changes.keys()].filter((key) => !changes.get(key));
    for (const [key, reason] of await this.#holdings.write(put, remove, this.#call)) {
      this.failures.push({ id: key.startsWith(DOCUMENT_KEY) ? idOf(key) : key, reason });
    }
  }
}
