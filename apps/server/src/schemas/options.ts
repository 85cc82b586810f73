import { type KeywordOptions, METHODS, type RankingSettings } from '@hybrid/core';
import type { ChosenSettings, SearchOptions, SimilarOptions } from '@hybrid/search';
import { z } from 'zod';
import { filter, id, pageSize, query, share, vector } from './values.ts';

/** A schema for each option, so that an option which the library gains fails to compile until it has one. */
type Shape<T> = { [Key in Exclude<keyof T, 'signal'>]-?: z.ZodType<NonNullable<T[Key]>> };

const amount = z.number().min(0);
const field = z.string().min(1);
const some = z.int().min(1);
const bound = z.union([z.number(), z.string()]).optional();
const weight = z.number().optional();
const flag = (description: string): z.ZodBoolean => z.boolean().describe(description);
const sortKey = z.strictObject({ field, order: z.enum(['asc', 'desc']).optional() });

const ranking = {
  method: z.enum(METHODS).describe('`auto` routes each query, `hybrid` has fixed weights, the others run one leg.'),
  fusion: z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('rrf'), k: amount.optional(), weights: z.tuple([amount, amount]).optional() }),
    z.strictObject({
      type: z.literal('blend'),
      alpha: share.optional().describe('The vector share.'),
      normalize: z.enum(['min-max', 'max', 'z-score']).optional(),
    }),
  ]),
  k1: amount,
  b: share,
} satisfies Shape<RankingSettings>;

const keyword = {
  syntax: flag('Obeys "exact phrases", +required and -excluded words.'),
  prefix: flag('Reads the last word as the start of a word.'),
  typos: flag('Also searches for near spellings of unknown words.'),
  match: z.enum(['any', 'all']),
  fields: z.union([z.array(field), z.record(field, amount)]).describe('Searches only these fields.'),
} satisfies Shape<KeywordOptions>;

const results = {
  limit: pageSize.describe('10 by default.'),
  offset: pageSize,
  filter,
  exact: flag('Gives the hits of a full scan of the vectors.'),
  recall: share,
  minScore: z.strictObject({ bm25: z.number(), vector: z.number() }).partial(),
  diversity: share,
  boosts: z.array(
    z.discriminatedUnion('type', [
      z.strictObject({ type: z.literal('filter'), weight, filter }),
      z.strictObject({ type: z.literal('popularity'), weight, field, pivot: amount }),
      z.strictObject({ type: z.literal('recency'), weight, field, halfLifeDays: amount, now: z.string().optional() }),
    ]),
  ),
  facets: z.array(
    z.union([
      field,
      z.strictObject({
        field,
        ranges: z.array(z.strictObject({ from: bound, to: bound })).optional(),
        limit: some.optional(),
        ignoreOwnFilter: z.boolean().optional(),
      }),
    ]),
  ),
  sort: z.union([sortKey, z.array(sortKey)]),
  count: flag('Counts the hits on all pages.'),
  groupBy: z.union([field, z.strictObject({ field, limit: some.optional() })]),
  highlight: flag('Adds `snippet` and `highlights` to each hit.'),
  passages: z.int().min(0).describe('How many of its best passages each hit carries.'),
  explain: flag('Adds `explanation` to each hit, and `timings` to the result.'),
} satisfies Shape<SimilarOptions>;

const search = {
  ...ranking,
  ...keyword,
  ...results,
  vector: vector.describe("The query's vector. With it, no model runs."),
  rerank: z.union([z.boolean(), z.int().min(0)]).describe('Off by default. A number says how many hits it reads.'),
} satisfies Shape<SearchOptions>;

export const searchRequest: z.ZodType<SearchOptions & { query: string }> = z
  .strictObject({ query, ...z.object(search).partial().shape })
  .meta({ id: 'SearchRequest', examples: [{ query: 'error code 502', limit: 5 }] });

export const similarRequest: z.ZodType<SimilarOptions & { id: string }> = z
  .strictObject({ id, ...z.object(results).partial().shape })
  .meta({ id: 'SimilarRequest' });

const words = z.array(z.string());
const fieldOptions = z.strictObject({ weight: amount, identifier: z.boolean(), embed: z.boolean() }).partial();

export const settings: z.ZodType<ChosenSettings> = z
  .strictObject({
    language: z.string().describe('An ISO 639-1 code.'),
    fields: z.record(z.string(), fieldOptions).describe('Keyed by `title`, `text` or `metadata.<path>`.'),
    synonyms: z.array(z.union([words, z.strictObject({ from: z.string(), to: words })])),
    ranking: z.strictObject(ranking).partial(),
  })
  .partial()
  .meta({ id: 'Settings', examples: [{ language: 'en', fields: { title: { weight: 2 } } }] });
