import {
  addWriteResult,
  type DocumentInput,
  type ErrorCode,
  HybridError,
  type SourceTarget,
  type SourceUpdate,
} from '@hybrid/core';
import { BareIds } from '../read/bare-ids.ts';
import type { ReadOptions } from '../read/options.ts';
import { peek } from '../read/peek.ts';
import { BinaryFile, type Content, readContent } from '../read/read-content.ts';
import { problemOf, type Report } from '../read/report.ts';
import type { Known } from './plan.ts';
import type { SyncOptions, SyncProgress, SyncResult } from './types.ts';

/**
 * How much text is written in one transaction. It is enough that the commit's wait for the disk does not show, and
 * little enough that an interruption costs about a second. A file with more is streamed in a transaction of its own.
 */
const BATCH_CHARACTERS = 2 ** 21;
/** Stands for the id, metadata and bookkeeping of a document or a source, so that tiny ones fill a batch too. */
const OVERHEAD_CHARACTERS = 500;

/** With these an index refuses a file's documents. Any other error of its own would stop the next file too. */
const REFUSALS: readonly ErrorCode[] = [
  'INVALID_DOCUMENT',
  'INVALID_VECTOR',
  'DIMENSION_MISMATCH',
  'LIMIT_EXCEEDED',
  'OUT_OF_SCOPE',
];

const weigh = ({ text }: DocumentInput): number => text.length + OVERHEAD_CHARACTERS;

interface Sources {
  known: Known;
  /** Those that this run replaces or removes. A row may move out of one of them, and out of no other. */
  leaving: ReadonlySet<string>;
}

/** Writes files to an index, each whole or not at all, and keeps the tally. */
export class Writer {
  readonly #target: SourceTarget;
  readonly #known: Known;
  readonly #leaving: ReadonlySet<string>;
  readonly #options: SyncOptions;
  readonly #result: SyncResult;
  readonly #progress: SyncProgress;
  readonly #report: Report;
  readonly #ids = new BareIds();
  #batch: SourceUpdate[] = [];
  #weight = 0;
  /** What the file being read has thrown, to tell it from an error of the index. */
  #readError: unknown;

  constructor(
    target: SourceTarget,
    sources: Sources,
    options: SyncOptions,
    result: SyncResult,
    progress: SyncProgress,
  ) {
    this.#target = target;
    this.#known = sources.known;
    this.#leaving = sources.leaving;
    this.#options = options;
    this.#result = result;
    this.#progress = progress;
    this.#report = { onProblem: (problem) => result.problems.push(problem), onNote: (note) => result.notes.push(note) };
  }

  async put(content: Content, options: ReadOptions, fingerprint: string, skipBinary: boolean): Promise<void> {
    const { source } = content;
    const documents = await peek(this.#read(content, options), BATCH_CHARACTERS, weigh).catch(
      async (error: unknown) => {
        if (!(skipBinary && error instanceof BinaryFile)) return this.#fail(source, error);
        this.#result.files.skipped++;
        if (this.#known.has(source)) await this.remove(source);
      },
    );
    if (!documents) return;
    const weight = documents.head.reduce((sum, document) => sum + weigh(document), 0);
    if (weight < BATCH_CHARACTERS) return this.#queue({ source, fingerprint, documents: documents.head }, weight);
    try {
      await this.flush();
      await this.#write([{ source, fingerprint, documents: documents.all }]);
    } finally {
      await documents.close();
    }
  }

  remove(source: string): Promise<void> {
    return this.#queue({ source, documents: [] }, 0);
  }

  async flush(): Promise<void> {
    const batch = this.#batch;
    [this.#batch, this.#weight] = [[], 0];
    if (batch.length > 0) await this.#write(batch);
  }

  async #queue(update: SourceUpdate, weight: number): Promise<void> {
    this.#batch.push(update);
    this.#weight += weight + OVERHEAD_CHARACTERS;
    if (this.#weight >= BATCH_CHARACTERS) await this.flush();
  }

  async *#read(content: Content, options: ReadOptions): AsyncIterable<DocumentInput> {
    try {
      for await (const document of this.#ids.guard(readContent(content, options, this.#report), options)) {
        this.#progress.documents++;
        yield document;
      }
    } catch (error) {
      this.#readError = error;
      throw error;
    }
  }

  async #write(updates: SourceUpdate[]): Promise<void> {
    const { files, documents } = this.#result;
    try {
      const guarded = updates.map((update) => ({ ...update, takesFrom: this.#leaving }));
      const written = await this.#target.replaceSources(guarded, { signal: this.#options.signal });
      addWriteResult(documents, written);
    } catch (error) {
      const refused = error instanceof HybridError && REFUSALS.includes(error.code);
      if (!refused && error !== this.#readError) throw error;
      if (updates.length === 1) return this.#fail(updates[0]!.source, error);
      // The index does not say whose document it refused, so halve the batch until that file is alone.
      await this.#write(updates.slice(0, updates.length >> 1));
      return this.#write(updates.slice(updates.length >> 1));
    }
    for (const { source, fingerprint } of updates) {
      files[fingerprint === undefined ? 'removed' : this.#known.has(source) ? 'updated' : 'added']++;
    }
  }

  #fail(source: string, error: unknown): void {
    this.#options.signal?.throwIfAborted();
    this.#result.files.failed++;
    this.#result.problems.push(problemOf(source, error));
  }
}
