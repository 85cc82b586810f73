export type { SqliteOptions } from './options.ts';
export { type SqliteStore, sqliteStore } from './sqlite-store.ts';
