import { DOCUMENTS } from './documents.ts';
import { INDEXES } from './indexes.ts';
import { MONITORING } from './monitoring.ts';
import type { Operation } from './operation.ts';
import { SEARCHING } from './searching.ts';
import { SOURCES } from './sources.ts';

const GROUPS = { Search: SEARCHING, Documents: DOCUMENTS, Sources: SOURCES, Indexes: INDEXES, Monitoring: MONITORING };

/** The whole HTTP API, in the order of its reference. */
export const OPERATIONS: (Operation & { tag: string })[] = Object.entries(GROUPS).flatMap(([tag, operations]) =>
  operations.map((operation) => ({ ...operation, tag })),
);
