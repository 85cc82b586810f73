import { Pacer, quote } from '@hybrid/core';
import { damage, storeError } from '../errors.ts';
import { decodeState } from '../format/rows.ts';
import type { Reader } from './reader.ts';

/** What SQLite's own check cannot know. Each query gives one fault, or no row. */
const RULES = [
  "SELECT 'a text has no document' FROM texts WHERE key NOT IN (SELECT key FROM documents)",
  "SELECT 'a vector has no document' FROM embeddings WHERE key NOT IN (SELECT key FROM documents)",
  `SELECT 'revisions are out of order' FROM state s, documents d
   LEFT JOIN texts t USING (key) LEFT JOIN embeddings e USING (key)
   WHERE NOT (d.revision BETWEEN 1 AND s.revision AND t.revision BETWEEN 1 AND d.revision)
     OR e.revision NOT BETWEEN 1 AND d.revision`,
];

/** Checks the file's pages and indexes, the ties between tables, and every checksum. */
export async function verify(reader: Reader): Promise<void> {
  const { connection } = reader;
  try {
    const [pages] = (await connection.inBackground('PRAGMA integrity_check(1)'))!;
    if (pages !== 'ok') throw damage(quote(pages));
    const fault = await connection.inBackground(RULES.join(' UNION ALL '));
    if (fault) throw damage(String(fault[0]));
  } catch (error) {
    throw storeError(connection.file.path, error);
  }
  // `reader.state()` may answer from memory. The other two show that the remaining tables can be read.
  const { revision } = connection.read('SELECT * FROM state', (statement) => decodeState(statement.get()));
  reader.changes(revision);
  reader.sources();
  const pacer = new Pacer();
  for (const { id } of reader.attributes()) {
    reader.get(id);
    reader.embedding(id);
    if (pacer.due) await pacer.rest();
  }
}
