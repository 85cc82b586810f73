import type { Attributes, Change, Document, Embedding, Source } from '@hybrid/core';
import type { Value } from '../driver.ts';
import {
  type AttributesRow,
  decodeAttributes,
  decodeEmbedding,
  decodeState,
  decodeString,
  decodeText,
  encodeString,
  type State,
  type StoredString,
  type TextRow,
} from '../format/rows.ts';
import type { Connection } from './connection.ts';

/** How much one call reads: about a millisecond's worth, however long the documents are. */
const PAGE = { rows: 256, characters: 2 ** 20 };

type DocumentRow = [...AttributesRow, ...TextRow];

// Joins to the texts are outer ones, so that a document whose text is lost fails its checksum and is not skipped.
const DOCUMENT = `
  SELECT d.checksum, attributes, t.checksum, text FROM documents d LEFT JOIN texts t USING (key) WHERE id = ?`;

const CHANGES = `
  SELECT d.revision, id, t.revision, ifnull(e.revision, 0), d.checksum, attributes, t.checksum, text
  FROM documents d LEFT JOIN texts t USING (key) LEFT JOIN embeddings e USING (key) WHERE d.revision > ?1
  UNION ALL
  SELECT revision, id, NULL, NULL, NULL, NULL, NULL, NULL
  FROM removals r WHERE revision > ?1 AND NOT EXISTS (SELECT 1 FROM documents WHERE id = r.id)
  ORDER BY 1`;

const EMBEDDING = 'SELECT text_hash, e.checksum, pieces FROM documents JOIN embeddings e USING (key) WHERE id = ?';

const SOURCES = `
  SELECT source, fingerprint FROM sources
  UNION ALL
  SELECT DISTINCT source, NULL FROM documents WHERE source IS NOT NULL AND source NOT IN (SELECT source FROM sources)`;

function decodeDocument(id: string, row: DocumentRow): Document {
  const document = decodeAttributes(id, row[0], row[1]) as Document;
  document.text = decodeText(id, row[2], row[3]);
  return document;
}

/** The reading half of a `Store`. */
export class Reader {
  readonly connection: Connection;
  #state: State | undefined;

  constructor(connection: Connection) {
    this.connection = connection;
  }

  /** Every search asks, so the usual answer costs one number. Its terms only grow, so it changes when any does. */
  state(): State {
    const sum = this.connection.read('SELECT revision + horizon + cache_revision FROM state', (s) => s.get()?.[0]);
    const known = this.#state;
    if (known && known.revision + known.horizon + known.cacheRevision === sum) return known;
    this.#state = this.connection.read('SELECT * FROM state', (statement) => decodeState(statement.get()));
    return this.#state;
  }

  changes(since: number): Change[] {
    return this.#page(CHANGES, [since], ([revision, storedId, textRevision, vectorRevision, ...row]) => {
      const id = decodeString(storedId as StoredString);
      if (vectorRevision === null) return { id, revision } as Change;
      const document = decodeDocument(id, row as DocumentRow);
      return { id, revision, stored: { document, textRevision, vectorRevision } } as Change;
    });
  }

  get(id: string): Document | undefined {
    return this.connection.read(DOCUMENT, (statement) => {
      const row = statement.get(encodeString(id));
      return row && decodeDocument(id, row);
    });
  }

  embedding(id: string): Embedding | undefined {
    return this.connection.read(EMBEDDING, (statement) => {
      const row = statement.get(encodeString(id));
      return row && decodeEmbedding(id, row);
    });
  }

  /** One at a time, since the first is nearly always the one wanted. */
  *idsWithText(textHash: number): Iterable<string> {
    const sql =
      'SELECT key, id FROM embeddings JOIN documents USING (key) WHERE text_hash = ? AND key > ? ORDER BY key';
    const after = (key: number): [number, StoredString] => this.connection.read(sql, (s) => s.get(textHash, key));
    for (let row = after(0); row; row = after(row[0])) yield decodeString(row[1]);
  }

  idsOfSource(source: string): string[] {
    return this.connection.read('SELECT id FROM documents WHERE source = ?', (statement) =>
      statement.all(encodeString(source)).map(([id]) => decodeString(id)),
    );
  }

  fingerprintOf(source: string): string | undefined {
    const sql = 'SELECT fingerprint FROM sources WHERE source = ?';
    const row = this.connection.read(sql, (statement) => statement.get(encodeString(source)));
    return row && decodeString(row[0]);
  }

  hasSuppliedVectors(): boolean {
    return this.connection.read('SELECT 1 FROM embeddings WHERE text_hash IS NULL', (s) => s.get() !== undefined);
  }

  sources(): Source[] {
    return this.connection.read(SOURCES, (statement) =>
      statement.all().map(([source, fingerprint]) => ({
        source: decodeString(source),
        fingerprint: fingerprint === null ? undefined : decodeString(fingerprint),
      })),
    );
  }

  *attributes(): Iterable<Attributes> {
    const sql = 'SELECT key, id, checksum, attributes FROM documents WHERE key > ? ORDER BY key';
    let last = 0;
    for (;;) {
      const page = this.#page(sql, [last], ([key, id, ...row]) => {
        last = key as number;
        return decodeAttributes(decodeString(id as StoredString), ...(row as AttributesRow));
      });
      if (page.length === 0) return;
      yield* page;
    }
  }

  /** Decodes the first rows of a query, until they make a page. */
  #page<T>(sql: string, values: Value[], decode: (row: Value[]) => T): T[] {
    return this.connection.read(sql, (statement) => {
      const page: T[] = [];
      let characters = 0;
      for (const row of statement.iterate(...values)) {
        page.push(decode(row));
        for (const value of row) characters += value?.length ?? 0;
        if (page.length === PAGE.rows || characters >= PAGE.characters) break;
      }
      return page;
    });
  }
}
