import type * as Driver from '@photostructure/sqlite';
import type { DatabaseSyncInstance } from '@photostructure/sqlite';

export type Database = DatabaseSyncInstance;

/** What SQLite keeps in a column. */
export type Value = string | number | Uint8Array | null;

/** Long enough for another process to recover or fold in a log of gigabytes, which is all that a reader waits for. */
export const OPENING_TIMEOUT_MS = 60_000;

// The driver is native and finds its binary beside its own files, so it must stay out of a user's bundle. Bundlers do
// not follow this `require`. Those that write CommonJS leave `import.meta` empty.
const load = (): NodeJS.Require => process.getBuiltinModule('node:module').createRequire(import.meta.url ?? __filename);

export const driverPath = (): string => load().resolve('@photostructure/sqlite');

/**
 * Runs `setUp` on a connection to which the file is attached as `store`.
 *
 * The driver cannot finalise statements, so a connection that it has closed holds its file and locks until they are
 * garbage collected. Detaching lets go at once.
 */
export function attach<T>(location: string, setUp: (database: Database) => T): T {
  const { DatabaseSync }: typeof Driver = load()(driverPath());
  const database = new DatabaseSync(':memory:', { timeout: OPENING_TIMEOUT_MS, returnArrays: true });
  try {
    database.prepare('ATTACH ? AS store').run(location);
  } catch (error) {
    database.close();
    throw error;
  }
  try {
    return setUp(database);
  } catch (error) {
    detach(database);
    throw error;
  }
}

export function detach(database: Database): void {
  if (database.isTransaction) database.exec('ROLLBACK');
  database.exec('DETACH store');
  database.close();
}
