import {
  ByteReader,
  ByteWriter,
  checkDocument,
  checkNumber,
  checkSource,
  checkText,
  checkVector,
  type Document,
  type Format,
  type IndexSettings,
  isRecord,
  markDates,
  reviveDates,
  type Source,
  type Store,
  type WithDates,
  type Write,
} from '@hybrid/core';
import { checkChosen } from '../local/settings.ts';
import { MemoryStore } from './memory-store.ts';

/**
 * A whole index as bytes. The sections are:
 *
 *     json     the `Header`
 *     list     the sources
 *     list     a `SavedRow` for each document
 *     float32  one section for each piece of each row, in order
 *     bytes    one section for each part that the header names
 *
 * The format covers all but the parts, which are built indexes with versions of their own. A release that cannot use
 * them builds them again from the rows.
 */
const FORMAT: Format = { kind: 'HYBI', version: 1 };

interface Header {
  revision: number;
  settings: IndexSettings;
  parts: string[];
}

interface SavedRow {
  document: WithDates<Document>;
  embedding?: { textHash?: number | undefined; spans: [start: number, end: number][] } | undefined;
}

export function saveIndex(store: Store, parts: Record<string, Uint8Array>): Uint8Array {
  const { revision, settings } = store.state();
  const ids = Array.from(store.attributes(), ({ id }) => id);
  const embeddings = ids.map((id) => store.embedding(id));
  const writer = new ByteWriter();
  writer.json({ revision, settings, parts: Object.keys(parts) } satisfies Header);
  writer.list(store.sources());
  writer.list(
    embeddings.map(
      (embedding, i): SavedRow => ({
        document: markDates(store.get(ids[i]!)!),
        embedding: embedding && { textHash: embedding.textHash, spans: embedding.pieces.map((p) => [p.start, p.end]) },
      }),
    ),
  );
  for (const embedding of embeddings) for (const { vector } of embedding?.pieces ?? []) writer.array(vector);
  for (const part of Object.values(parts)) writer.array(part);
  return writer.finish(FORMAT);
}

function isHeader({ revision, settings, parts }: Header): boolean {
  return Number.isSafeInteger(revision) && isRecord(settings) && Array.isArray(parts);
}

function sourceWrite({ source, fingerprint }: Source): Write {
  checkSource(source);
  checkText('A fingerprint', fingerprint ?? '');
  return { type: 'source', source, fingerprint };
}

function revivedRow({ document: saved, embedding }: SavedRow): SavedRow {
  const document = reviveDates(saved);
  checkDocument(document);
  if (!embedding) return { document };
  embedding.spans.forEach(([start, end]) => void checkNumber('A piece', end - start, { min: 0, integer: true }));
  return { document, embedding };
}

export async function loadIndex(
  bytes: Uint8Array | ArrayBuffer,
): Promise<{ store: Store; parts: Map<string, Uint8Array> }> {
  const reader = new ByteReader(bytes, FORMAT);
  const { revision, settings, parts } = reader.json(isHeader);
  await checkChosen(settings);
  const sources = reader.list(sourceWrite);
  const rows = reader.list(revivedRow).map(({ document, embedding }): Write => {
    const pieces = embedding?.spans.map(([start, end]) => ({ start, end, vector: reader.array(Float32Array) }));
    for (const { vector } of pieces ?? []) checkVector('A saved vector', vector, settings.dimensions ?? 0);
    const restored = pieces ? { textHash: embedding?.textHash, pieces } : null;
    return { type: 'put', document, textChanged: true, embedding: restored };
  });
  reader.check(() => revision >= rows.length);
  // Each row and the settings take a revision. Ending on the saved one lets the saved parts follow on from there.
  const store = new MemoryStore(revision - rows.length - 1);
  await store.transaction((write) => write([{ type: 'settings', settings }, ...sources, ...rows]));
  return { store, parts: new Map(parts.map((name) => [name, reader.array(Uint8Array)])) };
}
