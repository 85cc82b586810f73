import { existsSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { checkLimit, HybridError, invalidOption, messageOf, quote, Turns } from '@hybrid/core';
import type { ChosenSettings } from '@hybrid/search';
import { SERVER_LIMITS } from '../limits.ts';
import { closeServed, openEngine, openIndex, type Served } from './open-index.ts';
import type { IndexOptions } from './options.ts';

/** No dot and no slash, so a name stays in its folder. No capitals, since some file systems ignore case. */
export const INDEX_NAME: RegExp = /^[a-z0-9][a-z0-9_-]{0,63}$/;

export function checkIndexName(name: unknown): string {
  if (typeof name === 'string' && INDEX_NAME.test(name)) return name;
  throw invalidOption("An index's name", name, 'up to 64 small letters, digits, "-" and "_", with neither sign first');
}

/** The served indexes, by name. */
export class Catalog {
  readonly #options: IndexOptions;
  readonly #open = new Map<string, Served>();
  /** Opening, creating and dropping take turns, so that no file is opened twice or deleted while open. */
  readonly #turns = new Turns();

  private constructor(options: IndexOptions) {
    this.#options = options;
  }

  /** Opens every index now, so that a damaged one stops the start and unfinished embedding resumes. */
  static async open(options: IndexOptions): Promise<Catalog> {
    const { db, engine, data, indexes = {}, readOnly } = options;
    if (db === undefined && engine === undefined && data === undefined && options.indexes === undefined) {
      throw new HybridError(
        'INVALID_OPTION',
        'There is nothing to serve.',
        'Pass `db`, `engine`, `data` or `indexes`.',
      );
    }
    const catalog = new Catalog(options);
    const add = async (name: string, open: () => Promise<Served>): Promise<void> => {
      if (catalog.#open.has(checkIndexName(name))) {
        throw new HybridError('INVALID_OPTION', `Two indexes are named ${quote(name)}.`, 'Rename or leave out one.');
      }
      catalog.#open.set(name, await open());
    };
    try {
      for (const [name, index] of Object.entries(indexes)) await add(name, async () => ({ index }));
      if (db !== undefined) await add('default', () => openIndex(db, options));
      if (engine !== undefined) await add('default', () => openEngine(engine, options));
      if (data !== undefined) await prepareFolder(data, readOnly);
      for (const name of await catalog.#inFolder()) await add(name, () => catalog.#openInFolder(name));
      return catalog;
    } catch (error) {
      await catalog.close();
      throw error;
    }
  }

  get opened(): ReadonlyMap<string, Served> {
    return this.#open;
  }

  async names(): Promise<string[]> {
    return [...new Set([...this.#open.keys(), ...(await this.#inFolder())])].sort();
  }

  /** Also finds a file that another process has put in the data folder since the start. */
  async get(name: string): Promise<Served> {
    const served = this.#open.get(name) ?? (await this.#turns.take(() => this.#find(name)));
    if (served) return served;
    throw new HybridError('NOT_FOUND', `There is no index named ${quote(name)}.`, 'GET /indexes lists them.');
  }

  /** Creates the index, or configures the one that is there. Resolves with whether it is new. */
  put(name: string, settings: ChosenSettings): Promise<boolean> {
    return this.#turns.take(async () => {
      const found = await this.#find(name);
      if (found) return found.index.configure(settings).then(() => false);
      const path = this.#changeablePath(name);
      checkLimit('The number of indexes', this.#open.size + 1, SERVER_LIMITS.indexes, 'Share one by scopes.');
      try {
        this.#open.set(name, await openIndex(path, { ...this.#options, ...settings }));
      } catch (error) {
        await removeFiles(path);
        throw error;
      }
      return true;
    });
  }

  async drop(name: string): Promise<void> {
    const served = await this.get(name);
    const path = this.#changeablePath(name);
    if (served.store?.path !== path) {
      const problem = `The index ${quote(name)} is not in the data folder, so no request can drop it.`;
      throw new HybridError('UNSUPPORTED', problem, 'Delete its documents instead.');
    }
    await this.#turns.take(async () => {
      if (this.#open.get(name) !== served) return;
      this.#open.delete(name);
      await closeServed(served);
      await removeFiles(path);
    });
  }

  /** Closes the indexes that it opened. */
  close(): Promise<void> {
    return this.#turns.take(async () => {
      await Promise.all(
        [...this.#open.values()].map((served) => (served.store ?? served.engine) && closeServed(served)),
      );
    });
  }

  async #find(name: string): Promise<Served | undefined> {
    checkIndexName(name);
    if (!this.#open.has(name) && this.#options.data !== undefined && existsSync(this.#pathOf(name))) {
      this.#open.set(name, await this.#openInFolder(name));
    }
    return this.#open.get(name);
  }

  /** A restart must not undo what a request has configured. */
  #openInFolder(name: string): Promise<Served> {
    return openIndex(this.#pathOf(name), this.#options, { keepSettings: true });
  }

  async #inFolder(): Promise<string[]> {
    const files = this.#options.data === undefined ? [] : await readdir(this.#options.data);
    return files.flatMap((file) =>
      file.endsWith('.db') && INDEX_NAME.test(file.slice(0, -3)) ? file.slice(0, -3) : [],
    );
  }

  #pathOf(name: string): string {
    return resolve(this.#options.data!, `${name}.db`);
  }

  #changeablePath(name: string): string {
    if (this.#options.data !== undefined) return this.#pathOf(name);
    const problem = 'The server has no data folder, so it cannot create or drop an index.';
    throw new HybridError('UNSUPPORTED', problem, 'Start it with --data.');
  }
}

async function prepareFolder(data: string, readOnly = false): Promise<void> {
  try {
    await (readOnly ? readdir(data) : mkdir(data, { recursive: true }));
  } catch (cause) {
    const problem = `The data folder cannot be used (${messageOf(cause)}).`;
    throw new HybridError('FILE_UNREADABLE', problem, 'Check its path and its permissions.', { cause });
  }
}

async function removeFiles(path: string): Promise<void> {
  for (const suffix of ['', '-wal', '-shm']) await rm(path + suffix, { force: true });
}
