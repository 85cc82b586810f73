import { type Document, type Embedding, type EngineRecord, markDates, reviveDates, type WithDates } from '@hybrid/core';

/** A record as one JSON text that the engine stores and never reads. Vectors are float32 in base 64. */
interface Body {
  key: string;
  note?: string | undefined;
  document?: WithDates<Document> | undefined;
  embedding?: { textHash: number | undefined; pieces: [start: number, end: number, vector: string][] } | undefined;
}

export function bodyOf({ key, note, document, embedding }: EngineRecord): string {
  const pieces = embedding?.pieces.map(({ start, end, vector }): [number, number, string] => [
    start,
    end,
    Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength).toString('base64'),
  ]);
  return JSON.stringify({
    key,
    note,
    document: document && markDates(document),
    embedding: pieces && { textHash: embedding?.textHash, pieces },
  } satisfies Body);
}

export function recordOf(body: string): EngineRecord {
  const { key, note, document, embedding } = JSON.parse(body) as Body;
  const pieces = embedding?.pieces.map(([start, end, vector]) => ({
    start,
    end,
    vector: new Float32Array(new Uint8Array(Buffer.from(vector, 'base64')).buffer),
  }));
  return {
    key,
    note,
    document: document && reviveDates(document),
    embedding: pieces && { textHash: embedding?.textHash, pieces },
  };
}

/** Engines refuse a vector of zeros under cosine, and it is near nothing. */
export function searchableVectors(embedding: Embedding | undefined): number[][] {
  return (embedding?.pieces ?? []).flatMap(({ vector }) => (vector.some(Boolean) ? [unit(vector)] : []));
}

/** Seven digits are all that a float32 has, and they halve the size of a request. */
export function unit(vector: ArrayLike<number>): number[] {
  const values = Array.from(vector);
  const length = Math.sqrt(values.reduce((sum, value) => sum + value * value, 0));
  return values.map((value) => Math.round((value / length) * 1e7) / 1e7);
}

/** The records in the order of `keys`. */
export function inOrder(keys: readonly string[], records: readonly EngineRecord[]): (EngineRecord | undefined)[] {
  const byKey = new Map(records.map((record) => [record.key, record]));
  return keys.map((key) => byKey.get(key));
}
