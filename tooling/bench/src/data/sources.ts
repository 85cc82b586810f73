import { createWriteStream, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { gunzipSync } from 'node:zlib';
import { cachedValue, scratchFolder } from '../frame/cache.ts';
import type { Context } from '../frame/suite.ts';
import type { Row, Source } from '../host/protocol.ts';

export const PRICES = 1000;
const CATEGORIES = 23;
const ROWS_FILE = 'rows.jsonl';
export const PASSAGES = 100_000;

const lines = (bytes: Buffer): string[] => bytes.toString().split('\n').filter(Boolean);

/** The documents or queries of a collection in BEIR's layout, with their titles joined on. */
export function collectionTexts({ data }: Context, collection: string, part: 'corpus' | 'queries'): string[] {
  return lines(gunzipSync(readFileSync(join(data, collection, `${part}.jsonl.gz`)))).map((line) => {
    const { title, text } = JSON.parse(line);
    return title ? `${title} ${text}` : text;
  });
}

export const queryLog = ({ data }: Context, name: 'questions' | 'keywords'): string[] =>
  lines(readFileSync(join(data, 'query-logs', `${name}.txt`)));

async function writeRows(folder: string, rows: readonly Omit<Row, 'vector'>[]): Promise<string> {
  const path = join(folder, ROWS_FILE);
  await pipeline(
    Readable.from(rows).map((row) => `${JSON.stringify(row)}\n`),
    createWriteStream(path),
  );
  return path;
}

/** Rows that last for this run. Either all have vectors or none has. */
export async function sourceOf(rows: readonly Row[]): Promise<Source> {
  const folder = scratchFolder();
  const source = {
    count: rows.length,
    texts: await writeRows(
      folder,
      rows.map(({ vector, ...row }) => row),
    ),
  };
  const dimensions = rows[0]?.vector?.length;
  if (!dimensions) return source;
  const path = join(folder, 'rows.f32');
  const bytes = rows.map(({ vector }) => new Uint8Array(vector!.slice().buffer));
  await pipeline(Readable.from(bytes), createWriteStream(path));
  return { ...source, vectors: { path, dimensions } };
}

export const queriesOf = (texts: string[]): Promise<Source> =>
  sourceOf(texts.map((text, row) => ({ id: String(row), text })));

/** Numbered documents, kept in `folder`, each with a price and a category that have nothing to do with its text. */
export async function cachedCorpus(folder: string, make: () => string[]): Promise<Source> {
  const count = await cachedValue(folder, async (draft) => {
    const metadata = (row: number) => ({ price: row % PRICES, category: `c${row % CATEGORIES}` });
    const rows = make().map((text, row) => ({ id: String(row), text, metadata: metadata(row) }));
    await writeRows(draft, rows);
    return rows.length;
  });
  return { count, texts: join(folder, ROWS_FILE) };
}

export const collection = (context: Context, name: string): Promise<Source> =>
  cachedCorpus(join(context.cache, name), () => collectionTexts(context, name, 'corpus'));
