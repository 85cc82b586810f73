import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { checkKeys, type Document, HybridError, isRecord, quote } from '@hybrid/core';
import type { LabelledQuery } from '../metrics/labels.ts';
import { checkRecord, invalidFile, parseJson } from './records.ts';
import { readLines } from './text-file.ts';
import { readGrade, readId } from './values.ts';

export interface Collection {
  /** Only those that the split judges. */
  queries: LabelledQuery[];
  /** Streams the corpus afresh on each call. */
  documents(): AsyncGenerator<Document>;
}

export interface BeirOptions {
  /** Which file of `qrels/` to read: `test` by default. */
  split?: string | undefined;
}

/** Reads a folder with `corpus.jsonl`, `queries.jsonl` and `qrels/test.tsv`, each of which may be gzipped. */
export async function readBeir(folder: string, options: BeirOptions = {}): Promise<Collection> {
  checkKeys('the options of readBeir', options, ['split']);
  const corpusPath = locate(folder, 'corpus.jsonl');
  const queriesPath = locate(folder, 'queries.jsonl');
  const qrelsPath = locate(folder, `qrels/${options.split ?? 'test'}.tsv`);

  const judged = await readQrels(qrelsPath);
  const queries: LabelledQuery[] = [];
  for await (const { id, text } of readRecords(queriesPath)) {
    const grades = judged.get(id);
    if (judged.delete(id)) queries.push({ id, text, relevant: Object.fromEntries(grades!) });
  }
  for (const id of judged.keys()) {
    throw invalidFile(qrelsPath, `The query ${quote(id)} is not in ${queriesPath}.`, 'Add it, or remove its lines.');
  }
  return { queries, documents: () => readRecords(corpusPath) };
}

function locate(folder: string, name: string): string {
  const path = [name, `${name}.gz`].map((file) => join(folder, file)).find(existsSync);
  if (path) return path;
  const remedy = 'A BEIR folder holds corpus.jsonl, queries.jsonl and qrels/<split>.tsv, plain or gzipped.';
  throw new HybridError('FILE_UNREADABLE', `${folder} has no ${name}.`, remedy);
}

async function* readRecords(path: string): AsyncGenerator<Document> {
  for await (const line of readLines(path)) {
    const { _id, id = _id, title, text, metadata } = checkRecord(parseJson(line), line.place);
    if (typeof text !== 'string') throw invalidFile(line.place, `The text is ${quote(text)}.`, 'Give it a string.');
    const document: Document = { id: readId(_id ?? id, line.place), text };
    if (title) document.title = String(title);
    if (isRecord(metadata)) document.metadata = metadata;
    yield document;
  }
}

/** Takes BEIR's three columns, with or without their header, and TREC's four, whose second means nothing. */
async function readQrels(path: string): Promise<Map<string, Map<string, number>>> {
  const judged = new Map<string, Map<string, number>>();
  for await (const { text, place } of readLines(path)) {
    const cells = text.split(text.includes('\t') ? '\t' : / +/);
    if (cells.length === 4) cells.splice(1, 1);
    if (cells.length !== 3)
      throw invalidFile(place, 'This is not a judgement.', 'Write query-id, corpus-id and score.');
    const [query, id, grade] = cells as [string, string, string];
    if (judged.size === 0 && /^(score|rel|grade|label)/i.test(grade)) continue;
    judged.set(query, (judged.get(query) ?? new Map()).set(id, readGrade(grade, place)));
  }
  if (judged.size === 0) throw invalidFile(path, 'There are no judgements.', 'Choose another split.');
  return judged;
}
