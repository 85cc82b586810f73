import { HybridError } from '@hybrid/core';
import { connect, type Database, type Statement, type Value } from '../driver.ts';
import { named, storeError } from '../errors.ts';
import type { Access, IndexFile } from '../file/index-file.ts';
import { checkFormat } from '../format/schema.ts';
import { step, Thread } from '../thread/thread.ts';

export const closedError = (path: string): HybridError =>
  new HybridError('CLOSED', `The store at ${named(path)} is not open.`, 'Open an index on it first.');

/** What stops SQLite from making the files that it keeps beside an index. */
const NO_SIDE_FILES: readonly string[] = ['READ_ONLY', 'STORE_FULL', 'STORE_FAILED'];

/** The most that is kept of pages that were read. It holds the upper levels of the tables and the index of ids. */
const PAGE_CACHE_KIB = 2 ** 14;

/**
 * The calling thread's connection, which only reads. No statement stays open between calls, so each sees the latest
 * commit and none keeps the log from being folded into the file.
 */
export class Connection {
  readonly file: IndexFile;
  readonly #access: Access;
  readonly #prepared = new Map<string, Statement>();
  #database: Database | undefined;
  /** Set while the file is read without locks: how it looked when that began. */
  #stamp: string | undefined;

  constructor(file: IndexFile, readOnly: boolean) {
    this.file = file;
    // The last connection to close tidies the log away, if it may write.
    this.#access = readOnly ? 'mode=ro' : 'mode=rw';
    this.#connect();
  }

  /** Hands the statement for `sql` to `use`, and names whatever goes wrong in either. */
  read<T>(sql: string, use: (statement: Statement) => T): T {
    if (!this.#database) throw closedError(this.file.path);
    try {
      if (this.#stamp !== undefined && this.#stamp !== this.file.stamp) this.#connect();
      let statement = this.#prepared.get(sql);
      if (!statement) {
        statement = this.#database.prepare(sql);
        this.#prepared.set(sql, statement);
      }
      return use(statement);
    } catch (error) {
      throw storeError(this.file.path, error);
    }
  }

  /** One lock serves all of `reads`, which saves a third of their time. A file that is read without locks needs none. */
  together<T>(reads: () => T): T {
    if (this.#stamp !== undefined) return reads();
    this.read('BEGIN', (statement) => statement.run());
    try {
      return reads();
    } finally {
      // An error may have ended the transaction already.
      if (this.#database?.isTransaction) this.read('ROLLBACK', (statement) => statement.run());
    }
  }

  /** Runs one long statement on another thread, beside any writer, and gives its first row. */
  async inBackground(sql: string, ...values: Value[]): Promise<Value[] | undefined> {
    this.file.checkInPlace();
    const thread = await Thread.start(this.file.uri(this.#stamp === undefined ? 'mode=ro' : 'immutable=1'));
    try {
      return await thread.run([step(sql, ...values)]);
    } finally {
      await thread.stop();
    }
  }

  close(): void {
    this.#database?.close();
    this.#database = undefined;
    this.#prepared.clear();
  }

  /** In an unwritable folder or on a full disk, the file is read as it stands until someone who can writes to it. */
  #connect(): void {
    const { stamp, hasLog, path } = this.file;
    try {
      this.#open(this.#access);
      this.#stamp = undefined;
    } catch (error) {
      if (hasLog || !NO_SIDE_FILES.includes(storeError(path, error).code)) throw error;
      this.#open('immutable=1');
      this.#stamp = stamp;
    }
  }

  #open(access: Access): void {
    using unlessKept = new DisposableStack();
    const database = unlessKept.use(connect(this.file.uri(access)));
    checkFormat(database, this.file.path);
    database.exec(`PRAGMA cache_size = -${PAGE_CACHE_KIB}`);
    unlessKept.move();
    this.close();
    this.#database = database;
  }
}
