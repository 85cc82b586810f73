import { HybridError, type Store, type StoreCache, Turns } from '@hybrid/core';
import { readPart, writeParts } from './cache.ts';
import { named, storeError } from './errors.ts';
import { backUp } from './file/backup.ts';
import { IndexFile } from './file/index-file.ts';
import { checkOptions, checkPath, type SqliteOptions } from './options.ts';
import { Connection, closedError } from './reading/connection.ts';
import { Reader } from './reading/reader.ts';
import { verify } from './reading/verify.ts';
import { stepsOf } from './writing/steps.ts';
import { Writer } from './writing/writer.ts';

export interface SqliteStore extends Store {
  /** The absolute path of the file. */
  readonly path: string;
  readonly cache: StoreCache;
  /** Whether it has never held a document, and so is free to take any model. Settings alone do not count. */
  isNew(): boolean;
  /**
   * Writes a copy of the index, as of one moment, to a new file at `path`. Searches and writes go on meanwhile. The
   * file appears whole or not at all. The store need not be open.
   */
  backup(path: string): Promise<void>;
}

async function connect(path: string, create: boolean, readOnly: boolean): Promise<Connection> {
  try {
    return new Connection(await IndexFile.find(path, create), readOnly);
  } catch (error) {
    throw storeError(path, error);
  }
}

/**
 * Keeps an index in one SQLite file, for the `store` option of `HybridIndex.open`, which opens and closes it. A write
 * that has resolved survives a kill or a power cut. Any number of processes may use the file at once.
 */
export function sqliteStore(file = '.hybrid/index.db', options: SqliteOptions = {}): SqliteStore {
  const path = checkPath(file);
  const { readOnly, create, busyTimeout } = checkOptions(options);
  const turns = new Turns();
  let halves: { reader: Reader; writer: Writer } | undefined;
  const opened = (): { reader: Reader; writer: Writer } => {
    if (!halves) throw closedError(path);
    return halves;
  };

  return {
    path,
    readOnly,
    open: () =>
      turns.take(async () => {
        if (halves) return;
        const reader = new Reader(await connect(path, create, readOnly));
        halves = { reader, writer: new Writer(reader) };
      }),
    close: () =>
      turns.take(async () => {
        await halves?.writer.close();
        halves?.reader.connection.close();
        halves = undefined;
      }),

    isNew() {
      const { reader } = opened();
      const { settings, horizon } = reader.state();
      return settings.model === undefined && horizon === 0 && reader.changes(0).length === 0;
    },

    state: () => opened().reader.state(),
    changes: (since) => opened().reader.changes(since),
    get: (id) => opened().reader.get(id),
    embedding: (id) => opened().reader.embedding(id),
    together: (reads) => opened().reader.connection.together(reads),
    idsWithText: (textHash) => opened().reader.idsWithText(textHash),
    idsOfSource: (source) => opened().reader.idsOfSource(source),
    fingerprintOf: (source) => opened().reader.fingerprintOf(source),
    hasSuppliedVectors: () => opened().reader.hasSuppliedVectors(),
    sources: () => opened().reader.sources(),
    attributes: () => opened().reader.attributes(),
    verify: async () => verify(opened().reader),

    async transaction(work, { signal } = {}) {
      if (readOnly) throw new HybridError('READ_ONLY', `${named(path)} is open read-only.`, 'Leave out `readOnly`.');
      return opened().writer.transaction({ timeout: busyTimeout, signal }, (send, state) =>
        work(async (writes) => send(writes.flatMap((write) => stepsOf(write, state)))),
      );
    },

    cache: {
      read: (name) => readPart(opened().reader.connection, name),
      async write(revision, parts) {
        if (!readOnly) await writeParts(opened().writer, revision, parts);
      },
    },

    async backup(target) {
      const destination = checkPath(target);
      const connection = await connect(path, false, readOnly);
      try {
        await backUp(connection, destination);
      } finally {
        connection.close();
      }
    },
  };
}
