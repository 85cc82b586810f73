import { DatabaseSync, type DatabaseSyncOptions } from 'node:sqlite';

/** What SQLite keeps in a column. */
export type Value = string | number | Uint8Array | null;

// biome-ignore lint/suspicious/noExplicitAny: a row is an array, and only its query knows the columns
type Row = any;

export interface Statement {
  get(...values: Value[]): Row;
  all(...values: Value[]): Row[];
  iterate(...values: Value[]): Iterable<Row>;
  run(...values: Value[]): unknown;
}

export interface Database extends Pick<DatabaseSync, 'exec' | 'close' | 'isTransaction'>, Disposable {
  prepare(sql: string): Statement;
}

/** The timeout lets another process recover or fold in a log of gigabytes, which is all that a reader waits for. */
export const OPENING: DatabaseSyncOptions = { timeout: 60_000, returnArrays: true };

export const connect = (location: string): Database => new DatabaseSync(location, OPENING);
