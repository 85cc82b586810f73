import type { Condition, EngineRecord } from '@hybrid/core';
import { fieldsOf } from '@hybrid/core';
import type { Metadata, Where, WhereDocument } from 'chromadb';
import { searchableVectors } from '../shared/body.ts';
import { uuidOf } from '../shared/spelling.ts';
import type { Narrowing } from './link.ts';
import { isPlainKey, isPlainText, joined, whereDocumentOf, whereOf } from './where.ts';

/** No plain key has a colon, so these cannot clash with a document's own. */
export const OWNER = 'hybrid:record';
const OTHER_FIELDS = 'hybrid:other-fields';

/** Each piece carries its document's whole text, for `$contains`. Past this many characters in all, it carries `ELIDED`. */
const MOST_REPEATED = 2 ** 16;
const ELIDED = '(The text is in the record.)';

export interface PieceRow {
  id: string;
  embedding: number[];
  metadata: Metadata;
  document: string;
}

/** A row for each of a record's vectors, with as much of the document as Chroma can filter by. */
export function pieceRowsOf({ key, document, embedding }: EngineRecord): PieceRow[] {
  const vectors = searchableVectors(embedding);
  if (!document) return [];
  const fields = Object.entries(document.metadata ?? {}).filter(([name]) => isPlainKey(name));
  const others = fields.flatMap(([name, value]) => (isSimple(value) ? [] : name));
  const metadata = {
    ...(Object.fromEntries(fields.filter(([, value]) => isSimple(value))) as Metadata),
    [OWNER]: uuidOf(key),
    ...(others.length > 0 && { [OTHER_FIELDS]: others }),
  };
  const { text } = document;
  const shown = text.length * vectors.length <= MOST_REPEATED && isPlainText(text) ? text : ELIDED;
  return vectors.map((vector, i) => ({
    id: `${i} ${JSON.stringify(key)}`,
    embedding: vector,
    metadata,
    document: shown,
  }));
}

export const keyOfPiece = (id: string): string => JSON.parse(id.slice(id.indexOf(' ')));

const isSimple = (value: unknown): boolean =>
  typeof value === 'boolean' ||
  (typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER) ||
  (typeof value === 'string' && isPlainText(value));

/** A row that could not take a field's value, or the text, is let in whatever is asked of that. */
export function narrowingOf(condition: Condition | undefined): Narrowing {
  const [where, whereDocument] = [whereOf(condition), whereDocumentOf(condition)];
  const fields = new Set(condition ? fieldsOf(condition).filter(isPlainKey) : []);
  return {
    where:
      where &&
      joined<Where>('$or', [where, ...Array.from(fields, (field) => ({ [OTHER_FIELDS]: { $contains: field } }))]),
    whereDocument: whereDocument && joined<WhereDocument>('$or', [whereDocument, { $contains: ELIDED }]),
  };
}
