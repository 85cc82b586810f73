import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { scratchFolder } from '@hybrid/testkit';
import { onTestFinished } from 'vitest';
import { sqliteStore } from '../index.ts';

export const scratchPath = () => join(scratchFolder(), 'index.db');

/** An open store that is closed when the test ends. */
export async function opened(path = scratchPath(), options = {}) {
  const store = sqliteStore(path, options);
  await store.open();
  onTestFinished(() => store.close());
  return store;
}

export const put = (id, text = `about ${id}`, more = {}) => ({
  type: 'put',
  document: { id, text, ...more },
  textChanged: true,
});

export const commit = (store, ...writes) => store.transaction((write) => write(writes));

export const idsIn = (store) => Array.from(store.attributes(), ({ id }) => id);

/** Starts a transaction that writes `writes` and holds the lock. What this resolves with commits it. */
export async function holdLock(store, ...writes) {
  let release: () => void;
  let done: Promise<void>;
  await new Promise<void>((started) => {
    done = store.transaction(async (write) => {
      await write(writes);
      await new Promise<void>((resolve) => {
        release = resolve;
        started();
      });
    });
  });
  return () => {
    release();
    return done;
  };
}

/** Changes a file as another program would. */
export function runSql(path, sql) {
  const database = new DatabaseSync(path);
  database.exec(sql);
  database.close();
}

export const coded = (code) => ({ name: 'HybridError', code });
