import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { HybridClient } from '@hybrid/client';
import { HybridIndex } from '@hybrid/search';
import { sqliteStore } from '@hybrid/sqlite';
import { debianEnglish } from '../data/debian.ts';
import { phrasesOf } from '../data/derived-queries.ts';
import { vectorSet } from '../data/vector-sets.ts';
import { scratchFolder } from '../frame/cache.ts';
import { US } from '../frame/contenders.ts';
import type { Context } from '../frame/suite.ts';
import { median } from '../frame/timing.ts';
import { readRows } from '../host/read-rows.ts';
import { BIN, serve } from '../http/own-server.ts';
import { forSeconds } from '../http/wire.ts';
import type { Figure, Report } from '../report/report.ts';
import { featuresOf, type Material } from './feature-cases.ts';

const SIZES = [1000, 100_000, 1_000_000];
const SAMPLED = 1000;
const WRITTEN_AT_ONCE = 50_000;
const FEATURE_SECONDS = 0.6;
const FEWEST_CALLS = 3;
const SYMBOL = /\b(?:[a-z]+[A-Z][a-z]+\w*|[A-Z]+_[A-Z_]+)\b/;

/** The median of the later half of the calls, in milliseconds. */
async function timeCalls(call: (n: number) => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (const goesOn = forSeconds(FEATURE_SECONDS); goesOn() || times.length < FEWEST_CALLS;) {
    const start = performance.now();
    await call(times.length);
    times.push(performance.now() - start);
  }
  return median(times.slice(times.length >> 1));
}

/** Fills a new index. The vectors are of other passages, which makes the two legs disagree as much as they can. */
async function fill(context: Context, size: number, db: string): Promise<{ seconds: number; material: Material }> {
  const set = await vectorSet(context, 'plain', size);
  const rows = await readRows({ ...(await debianEnglish(size)), vectors: set.documents.vectors! });
  const start = performance.now();
  const index = await HybridIndex.open({ store: sqliteStore(db) });
  for (let from = 0; from < size; from += WRITTEN_AT_ONCE) await index.upsert(rows.slice(from, from + WRITTEN_AT_ONCE));
  await index.close();
  const seconds = (performance.now() - start) / 1000;

  const documents = rows.slice(0, SAMPLED).map((row) => ({ ...row, vector: row.vector!.slice() }));
  const texts = documents.map(({ text }) => text);
  const identifiers = texts.flatMap((text) => SYMBOL.exec(text) ?? []);
  const vectors = (await readRows(set.outside.queries)).map(({ vector }) => vector!);
  return { seconds, material: { documents, identifiers, vectors, queries: phrasesOf(texts) } };
}

async function measure(context: Context, size: number): Promise<Figure[]> {
  const [table, db] = [`${size.toLocaleString('en')} documents in SQLite`, join(scratchFolder(), 'index.db')];
  const figures: Figure[] = [];
  const record = (row: string, way: string, value: number, unit: Figure['unit'] = 'ms'): void => {
    figures.push({ table, row, contender: `${US}, ${way}`, value, unit });
    console.error(`  ${table}, ${way}, ${row}: ${value.toFixed(2)} ${unit}`);
  };
  const { seconds, material } = await fill(context, size, db);
  record('Indexing, with vectors given', 'library', seconds, 's');
  const features = featuresOf(material).filter(({ row }) => context.rows?.test(row) ?? true);

  const index = await HybridIndex.open({ store: sqliteStore(db) });
  for (const { row, call } of features) record(row, 'library', await timeCalls((n) => call(index, n)));
  await index.close();

  const server = await serve(db, 'none');
  const remote = new HybridClient({ url: server.url }).index();
  for (const { row, call } of features) record(row, 'HTTP client', await timeCalls((n) => call(remote, n)));
  await server.kill();

  const run = ([name, ...args]: string[]) => promisify(execFile)(process.execPath, [BIN, name!, '--db', db, ...args]);
  for (const { row, command } of features) if (command) record(row, 'command', await timeCalls((n) => run(command(n))));
  return figures;
}

/** Each feature through each interface, to show any cost that grows faster than the index. */
export async function features(context: Context): Promise<Report> {
  const figures: Figure[] = [];
  for (const size of context.sizes ?? SIZES) {
    if (context.prepare) await Promise.all([debianEnglish(size), vectorSet(context, 'plain', size)]);
    else figures.push(...(await measure(context, size)));
  }
  return { figures, targets: [], plots: [] };
}
