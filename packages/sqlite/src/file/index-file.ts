import { existsSync, realpathSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { HybridError } from '@hybrid/core';
import { connect } from '../driver.ts';
import { damage, named } from '../errors.ts';
import { createSchema, PAGE_BYTES } from '../format/schema.ts';
import { isTaken, newFile } from './new-file.ts';

/** `immutable` takes no locks and ignores the log, so it needs no files beside the index. */
export type Access = 'mode=rw' | 'mode=ro' | 'immutable=1';

/**
 * The file of an index, seen from outside SQLite. Nothing here opens it: closing any descriptor of a file drops every
 * POSIX lock that the process holds on it.
 */
export class IndexFile {
  readonly path: string;
  readonly #inode: bigint;

  static async find(path: string, create: boolean): Promise<IndexFile> {
    if (create && !isTaken(path)) {
      await newFile(path, 0o666, (draft) => {
        using database = connect(draft);
        createSchema(database);
      });
    }
    if (existsSync(path)) return new IndexFile(realpathSync(path));
    throw new HybridError('NOT_FOUND', `There is no index at ${named(path)}.`, 'Check the path, or index something.');
  }

  private constructor(path: string) {
    const stats = statSync(path, { bigint: true });
    if (!stats.isFile()) {
      throw new HybridError('INVALID_OPTION', `${named(path)} is not a file.`, "Pass the path of the index's file.");
    }
    this.path = path;
    this.#inode = stats.ino;
    // SQLite takes an empty file for a new database and pads a last page. Other cuts it notices itself.
    const size = Number(stats.size);
    if (size === 0) throw damage('the file is empty');
    if (size % PAGE_BYTES !== 0 && !this.hasLog) throw damage('the file does not end with a whole page');
  }

  uri(access: Access): string {
    return `${pathToFileURL(this.path)}?${access}`;
  }

  /** Whether there may be commits that the file itself lacks. */
  get hasLog(): boolean {
    return Boolean(statSync(`${this.path}-wal`, { throwIfNoEntry: false })?.size);
  }

  /** Changes with every commit, for a reader that cannot ask SQLite. */
  get stamp(): string {
    return `${this.hasLog} ${statSync(this.path, { bigint: true, throwIfNoEntry: false })?.mtimeNs}`;
  }

  /** A write to a file that has lost its name would be acknowledged and then vanish. */
  checkInPlace(): void {
    if (statSync(this.path, { bigint: true, throwIfNoEntry: false })?.ino === this.#inode) return;
    const problem = `${named(this.path)} was deleted or replaced while it was open.`;
    throw new HybridError('NOT_FOUND', problem, 'Open the index again.');
  }
}
