import { english } from '@hybrid/text';
import type { Corpus } from '../frame/scenario.ts';
import type { Context } from '../frame/suite.ts';
import { collection, collectionTexts, queriesOf } from './sources.ts';
import { type VectorQueries, vectorSet } from './vector-sets.ts';

/** Every peer is given our stop words, so that all walk the same postings. */
export const STOP_WORDS: string[] = [...english.stopWords];

/** The first `count` passages and the questions that come with them, each with both its text and its vector. */
export async function embeddedPassages(context: Context, count: number): Promise<Corpus & VectorQueries> {
  const { dimensions, documents, outside } = await vectorSet(context, 'plain', count);
  return {
    documents: { ...(await collection(context, 'passages')), ...documents },
    setup: { stopWords: STOP_WORDS, dimensions },
    queries: { ...(await queriesOf(collectionTexts(context, 'passages', 'queries'))), ...outside.queries },
    truth: outside.truth,
  };
}
