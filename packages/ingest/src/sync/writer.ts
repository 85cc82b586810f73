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
  /** Those that this run removes. */
  removed: readonly string[];
}

interface Update extends SourceUpdate {
  isRemoval?: boolean;
  /** Whether its ids are bare, and known to be in no other file of its transaction. */
  isGuarded?: boolean | undefined;
}

/**
 * Writes files to an index, each whole or not at all, and keeps the tally. A row may move out of a source that is being
 * removed, or that the same transaction is seen to write without it, and out of no other.
 */
export class Writer {
  readonly #target: SourceTarget;
  readonly #known: Known;
  readonly #leaving: Set<string>;
  readonly #options: SyncOptions;
  readonly #result: SyncResult;
  readonly #progress: SyncProgress;
  readonly #report: Report;
  readonly #refused = new Set<string>();
  #ids = new BareIds();
  #batch: Update[] = [];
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
    this.#leaving = new Set(sources.removed);
    this.#options = options;
    this.#result = result;
    this.#progress = progress;
    this.#report = { onProblem: (problem) => result.problems.push(problem), onNote: (note) => result.notes.push(note) };
  }

  async put(
    content: Content,
    options: ReadOptions,
    fingerprint: string | undefined,
    skipBinary: boolean,
  ): Promise<void> {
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
    if (weight < BATCH_CHARACTERS)
      return this.#queue({ source, fingerprint, documents: documents.head, isGuarded: options.bareIds }, weight);
    try {
      await this.#flush();
      await this.#write([{ source, fingerprint, documents: documents.all }]);
    } finally {
      await documents.close();
    }
  }

  remove(source: string): Promise<void> {
    return this.#queue({ source, documents: [], isRemoval: true }, 0);
  }

  /** Lets what is put from now on take the rows of these sources. */
  release(sources: readonly string[]): void {
    for (const source of sources) this.#leaving.add(source);
  }

  /** Whether a source was refused for one of its documents, perhaps for an id that another has since given up. */
  hasRefused(source: string): boolean {
    return this.#refused.has(source);
  }

  /** Strikes a refused source from the tally, so that it can be put again. */
  forget(source: string): void {
    this.#refused.delete(source);
    this.#result.files.failed--;
    this.#result.problems = this.#result.problems.filter((problem) => problem.source !== source);
    this.#result.notes = this.#result.notes.filter((note) => note.source !== source);
  }

  /** Writes what is queued. From then on the index guards those ids. */
  async settle(): Promise<void> {
    await this.#flush();
    this.#ids = new BareIds();
  }

  async #flush(): Promise<void> {
    const batch = this.#batch;
    [this.#batch, this.#weight] = [[], 0];
    if (batch.length > 0) await this.#write(batch);
  }

  async #queue(update: Update, weight: number): Promise<void> {
    this.#batch.push(update);
    this.#weight += weight + OVERHEAD_CHARACTERS;
    if (this.#weight >= BATCH_CHARACTERS) await this.#flush();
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

  async #write(updates: Update[]): Promise<void> {
    const { files, documents } = this.#result;
    try {
      const takesFrom = this.#leaving.union(
        new Set(updates.flatMap(({ source, isGuarded }) => (isGuarded ? source : []))),
      );
      const guarded = updates.map(({ source, fingerprint, documents }) => ({
        source,
        fingerprint,
        documents,
        takesFrom,
      }));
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
    for (const { source, isRemoval } of updates) {
      files[isRemoval ? 'removed' : this.#known.has(source) ? 'updated' : 'added']++;
    }
  }

  #fail(source: string, error: unknown): void {
    this.#options.signal?.throwIfAborted();
    this.#result.files.failed++;
    if (error instanceof HybridError && error.code === 'INVALID_DOCUMENT') this.#refused.add(source);
    this.#result.problems.push(problemOf(source, error));
  }
}
