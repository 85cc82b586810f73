import { firstWords, phrasesOf, withPrefixes, withTypos } from '../data/derived-queries.ts';
import { collectionTexts, PRICES, queriesOf, queryLog } from '../data/sources.ts';
import type { Case } from '../frame/scenario.ts';
import type { Context } from '../frame/suite.ts';
import type { SearchOptions, Source } from '../host/protocol.ts';
import { readRows } from '../host/read-rows.ts';

export const QUESTIONS = 'Questions';
/** A process's first case also warms its compiler. Lucene needs some 30,000 queries to reach full speed. */
const FIRST_CASE_SECONDS = 5;
const PARAGRAPHS = 100;
const PHRASE_TEXTS = 500;
const QUERIES = 500;

async function keywordCase(row: string, texts: string[], options: Partial<SearchOptions> = {}): Promise<Case> {
  return { row, queries: await queriesOf(texts), options: { method: 'keyword', limit: 10, prefix: false, ...options } };
}

async function firstCase(row: string, texts: string[]): Promise<Case> {
  return { ...(await keywordCase(row, texts)), seconds: FIRST_CASE_SECONDS };
}

export function textCases(context: Context, documents: Source): Promise<Case[]> {
  const questions = queryLog(context, 'questions');
  const keywords = queryLog(context, 'keywords');
  const texts = readRows({ ...documents, count: PHRASE_TEXTS }).then((rows) => rows.map(({ text }) => text));
  return Promise.all([
    firstCase(QUESTIONS, questions),
    keywordCase('Keywords', keywords),
    keywordCase('Questions, top 100', questions.slice(0, QUERIES), { limit: 100 }),
    keywordCase('Paragraphs', collectionTexts(context, 'passages', 'corpus').slice(-PARAGRAPHS)),
    texts.then((texts) => keywordCase('Phrases', phrasesOf(texts), { phrase: true })),
    keywordCase('Prefixes', withPrefixes(keywords), { prefix: true }),
    keywordCase('Typos', withTypos(keywords), { typo: true }),
  ]);
}

export function metadataCases(context: Context): Promise<Case[]> {
  const questions = queryLog(context, 'questions').slice(0, QUERIES);
  const filtered = (percent: number) =>
    keywordCase(`Filter passes ${percent}%`, questions, { priceBelow: (PRICES * percent) / 100 });
  return Promise.all([
    firstCase('No filter', questions),
    ...[0.1, 10, 90].map(filtered),
    // We count only the relevant matches and the peers count all. For one word, those are the same.
    keywordCase('Facets', firstWords(queryLog(context, 'keywords')), { facets: true }),
    keywordCase('Update, then search', questions, { updates: true }),
  ]);
}

export async function collectionCases(context: Context, row: string, collection: string): Promise<Case[]> {
  return [await firstCase(row, collectionTexts(context, collection, 'queries'))];
}
