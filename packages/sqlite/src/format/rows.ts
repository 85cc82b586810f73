import { crc32 } from 'node:zlib';
import { type Document, type Embedding, markDates, quote, reviveDates, type StoreState } from '@hybrid/core';
import { damage } from '../errors.ts';

/** UTF-8 has no lone surrogates and the driver ends text at a NUL, so a string with either is a UTF-16LE blob. */
export type StoredString = string | Uint8Array;

export function encodeString(text: string): StoredString {
  return text.isWellFormed() && !text.includes('\0') ? text : new Uint8Array(Buffer.from(text, 'utf16le'));
}

export function decodeString(stored: StoredString): string {
  return typeof stored === 'string' ? stored : Buffer.from(stored).toString('utf16le');
}

/**
 * SQLite checks the shape of its pages but not what is in them. The label ties content to the row it belongs in.
 * A blob's checksum is inverted, since one bit of a row is all that tells text from a blob of the same bytes.
 */
function checksumOf(label: string, content: StoredString): number {
  const checksum = crc32(content, crc32(label));
  return typeof content === 'string' ? checksum | 0 : ~checksum;
}

/** A damaged row may hold any type in any column. */
function check(what: string, id: string, checksum: number, content: StoredString, label: string = id): void {
  const isContent = typeof content === 'string' || content instanceof Uint8Array;
  if (!isContent || checksumOf(label, content) !== checksum) throw damage(`wrong checksum for ${what} ${quote(id)}`);
}

export type TextRow = [checksum: number, text: StoredString];

export function encodeText({ id, text }: Document): TextRow {
  const stored = encodeString(text);
  return [checksumOf(id, stored), stored];
}

export function decodeText(id: string, checksum: number, text: StoredString): string {
  check('the text of', id, checksum, text);
  return decodeString(text);
}

/** The attributes are JSON of everything in a document but its id and text. */
export type AttributesRow = [checksum: number, attributes: string];

export function encodeAttributes({ id, text: _, ...attributes }: Document): AttributesRow {
  const json = JSON.stringify(markDates(attributes));
  return [checksumOf(id, json), json];
}

export function decodeAttributes(id: string, checksum: number, json: string): Omit<Document, 'text'> {
  check('the document', id, checksum, json);
  const attributes = reviveDates<Omit<Document, 'text'>>(JSON.parse(json));
  attributes.id = id;
  return attributes;
}

/** The pieces are little-endian: a u32 count, a u32 start and end for each, then each one's vector as f32. */
export type EmbeddingRow = [textHash: number | null, checksum: number, pieces: Uint8Array];

export function encodeEmbedding(id: string, { textHash, pieces }: Embedding): EmbeddingRow {
  const header = [pieces.length, ...pieces.flatMap(({ start, end }) => [start, end])];
  const dimensions = pieces[0]?.vector.length ?? 0;
  const floats = new Float32Array(header.length + pieces.length * dimensions);
  new Uint32Array(floats.buffer).set(header);
  for (const [i, { vector }] of pieces.entries()) floats.set(vector, header.length + i * dimensions);
  const bytes = new Uint8Array(floats.buffer);
  return [textHash ?? null, checksumOf(`${id} ${textHash ?? null}`, bytes), bytes];
}

export function decodeEmbedding(id: string, [textHash, checksum, bytes]: EmbeddingRow): Embedding {
  check('the vectors of', id, checksum, bytes, `${id} ${textHash}`);
  const words = new Uint32Array(bytes.buffer);
  const count = words[0]!;
  const first = 1 + 2 * count;
  const dimensions = (words.length - first) / count;
  const pieces: Embedding['pieces'] = [];
  for (let i = 0; i < count; i++) {
    const vector = new Float32Array(bytes.buffer, 4 * (first + i * dimensions), dimensions);
    pieces.push({ start: words[1 + 2 * i]!, end: words[2 + 2 * i]!, vector });
  }
  return { textHash: textHash ?? undefined, pieces };
}

export interface State extends StoreState {
  /** The revision that the cache reflects, or 0. */
  cacheRevision: number;
}

export type StateRow = [revision: number, horizon: number, cacheRevision: number, checksum: number, settings: string];

export function encodeState({ revision, horizon, cacheRevision, settings }: State): StateRow {
  const json = JSON.stringify(settings);
  return [revision, horizon, cacheRevision, checksumOf(`${revision} ${horizon} ${cacheRevision}`, json), json];
}

export function decodeState(row: StateRow | undefined): State {
  if (!row) throw damage('its settings are missing');
  const [revision, horizon, cacheRevision, checksum, json] = row;
  check('the table', 'state', checksum, json, `${revision} ${horizon} ${cacheRevision}`);
  return { revision, horizon, cacheRevision, settings: JSON.parse(json) };
}
