import { HybridError } from '@hybrid/core';
import type { Database } from '../driver.ts';
import { damage, named } from '../errors.ts';
import { encodeState } from './rows.ts';

/** Covers every table but `cache`, whose parts carry versions of their own. */
const FORMAT = 1;

/** "HYBR", in the place where SQLite files say whose they are. */
const APPLICATION_ID = 0x48594252;

/** Five 384-dimension vectors fill 95% of such a page. Two fill 76% of SQLite's usual 4,096 bytes. */
export const PAGE_BYTES = 8192;

/** `rows.ts` says how values are encoded. Text is apart from the rest, so a change of metadata does not rewrite it. */
const TABLES = `
  CREATE TABLE state (
    revision INTEGER NOT NULL, horizon INTEGER NOT NULL, cache_revision INTEGER NOT NULL,
    checksum INTEGER NOT NULL, settings TEXT NOT NULL
  );
  CREATE TABLE documents (
    key INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, source TEXT, revision INTEGER NOT NULL UNIQUE,
    checksum INTEGER NOT NULL, attributes TEXT NOT NULL
  );
  CREATE INDEX documents_by_source ON documents (source) WHERE source IS NOT NULL;
  CREATE TABLE texts (
    key INTEGER PRIMARY KEY, revision INTEGER NOT NULL, checksum INTEGER NOT NULL, text TEXT NOT NULL
  );
  CREATE TABLE embeddings (
    key INTEGER PRIMARY KEY, revision INTEGER NOT NULL, text_hash INTEGER, checksum INTEGER NOT NULL,
    pieces BLOB NOT NULL
  );
  CREATE INDEX embeddings_by_text ON embeddings (text_hash);
  CREATE TABLE removals (revision INTEGER PRIMARY KEY, id TEXT NOT NULL);
  CREATE TABLE sources (source TEXT PRIMARY KEY, fingerprint TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE cache (name TEXT NOT NULL, start INTEGER NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (name, start));
`;

/** Makes an empty database an empty index. */
export function createSchema(database: Database): void {
  database.exec(`
    PRAGMA page_size = ${PAGE_BYTES};
    BEGIN;
    PRAGMA application_id = ${APPLICATION_ID};
    PRAGMA user_version = ${FORMAT};
    ${TABLES}`);
  const state = encodeState({ revision: 0, horizon: 0, cacheRevision: 0, settings: {} });
  database.prepare('INSERT INTO state VALUES (?, ?, ?, ?, ?)').run(...state);
  database.exec('COMMIT');
}

export function checkFormat(database: Database, path: string): void {
  const [owner] = database.prepare('PRAGMA application_id').get();
  const [format] = database.prepare('PRAGMA user_version').get();
  if (owner !== APPLICATION_ID || format < 1) throw damage("it is another program's database");
  if (database.prepare('PRAGMA encoding').get()[0] !== 'UTF-8') throw damage('its text is not in UTF-8');
  if (format <= FORMAT) return;
  const problem = `${named(path)} has format ${format}, and this release reads up to ${FORMAT}.`;
  throw new HybridError('NEWER_FORMAT', problem, 'Upgrade @hybrid/sqlite.');
}
