export type { Columns, PathOptions, ReadOptions } from './read/options.ts';
export { type Listeners, readBytes, readDocuments } from './read/read-documents.ts';
export type { Note, Problem } from './read/report.ts';
export * from './sources.ts';
export { sync } from './sync/sync.ts';
export type { SyncOptions, SyncProgress, SyncResult } from './sync/types.ts';
export { watch } from './sync/watch.ts';
