import type { Embedding, Write } from '@hybrid/core';
import { encodeAttributes, encodeEmbedding, encodeString, encodeText, type State } from '../format/rows.ts';
import type { Statement, Step } from '../thread/serve.ts';

const KEY = '(SELECT key FROM documents WHERE id = ?1)';

const PUT_DOCUMENT: Statement = {
  sql: `INSERT INTO documents (id, source, revision, checksum, attributes) VALUES (?1, ?2, ?3, ?4, ?5)
        ON CONFLICT (id) DO UPDATE SET source = ?2, revision = ?3, checksum = ?4, attributes = ?5`,
};
// SQLite leaves a page alone when a row is written with the bytes that it already has.
const PUT_TEXT: Statement = {
  sql: `INSERT INTO texts VALUES (${KEY}, ?2, ?4, ?5)
        ON CONFLICT (key) DO UPDATE SET revision = iif(?3, ?2, revision), checksum = ?4, text = ?5`,
};
const PUT_EMBEDDING: Statement = {
  sql: 'REPLACE INTO embeddings SELECT key, ?2, ?3, ?4, ?5 FROM documents WHERE id = ?1',
};
const TOUCH_DOCUMENT: Statement = { sql: 'UPDATE documents SET revision = ?2 WHERE id = ?1' };
const DELETE_EMBEDDING: Statement = { sql: `DELETE FROM embeddings WHERE key = ${KEY}` };
const DELETE_TEXT: Statement = { sql: `DELETE FROM texts WHERE key = ${KEY}` };
const DELETE_DOCUMENT: Statement = { sql: 'DELETE FROM documents WHERE id = ?1' };
const PUT_REMOVAL: Statement = { sql: 'INSERT INTO removals VALUES (?2, ?1)' };
const PUT_SOURCE: Statement = { sql: 'REPLACE INTO sources VALUES (?, ?)' };
const DELETE_SOURCE: Statement = { sql: 'DELETE FROM sources WHERE source = ?' };
const CLEAR_EMBEDDINGS: Statement = { sql: 'DELETE FROM embeddings' };
export const CLEAR_CACHE: Statement = { sql: 'DELETE FROM cache' };

const putEmbedding = (id: string, revision: number, embedding: Embedding): Step => [
  PUT_EMBEDDING,
  encodeString(id),
  revision,
  ...encodeEmbedding(id, embedding),
];

/** The SQL for one write. It moves `state` on, which the transaction stores as its last step. */
export function stepsOf(write: Write, state: State): Step[] {
  if (write.type === 'source') {
    const { source, fingerprint } = write;
    if (fingerprint === undefined) return [[DELETE_SOURCE, encodeString(source)]];
    return [[PUT_SOURCE, encodeString(source), encodeString(fingerprint)]];
  }
  const revision = ++state.revision;
  switch (write.type) {
    case 'put': {
      const { document, textChanged, embedding } = write;
      const id = encodeString(document.id);
      const source = document.source === undefined ? null : encodeString(document.source);
      const steps: Step[] = [
        [PUT_DOCUMENT, id, source, revision, ...encodeAttributes(document)],
        [PUT_TEXT, id, revision, Number(textChanged), ...encodeText(document)],
      ];
      if (embedding) steps.push(putEmbedding(document.id, revision, embedding));
      if (embedding === null) steps.push([DELETE_EMBEDDING, id]);
      return steps;
    }
    case 'embed':
      return [[TOUCH_DOCUMENT, encodeString(write.id), revision], putEmbedding(write.id, revision, write.embedding)];
    case 'remove': {
      const id = encodeString(write.id);
      return [
        [DELETE_EMBEDDING, id],
        [DELETE_TEXT, id],
        [DELETE_DOCUMENT, id],
        [PUT_REMOVAL, id, revision],
      ];
    }
    case 'settings':
      state.settings = write.settings;
      return [];
    case 'drop-embeddings':
      state.horizon = revision;
      return [[CLEAR_EMBEDDINGS], [CLEAR_CACHE]];
  }
}
