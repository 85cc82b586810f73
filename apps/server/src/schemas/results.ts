import type { ScorePart, WithDates, WriteResult } from '@hybrid/core';
import type { IndexStatus, SearchResult } from '@hybrid/search';
import { z } from 'zod';
import type { Problem } from '../http/problem.ts';
import { document } from './documents.ts';
import { count, dates } from './values.ts';

const span = z.object({ start: count, end: count });
const passage = span.extend({ text: z.string(), highlights: z.array(span) });
const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const bound = z.union([z.number(), z.string()]).optional();
const strings = z.array(z.string());

const scorePart: z.ZodType<ScorePart> = z
  .object({
    label: z.string(),
    value: z.number(),
    inputs: z.record(z.string(), z.number()).optional(),
    parts: z.array(z.lazy(() => scorePart)).optional(),
  })
  .meta({ id: 'ScorePart' });

const hit = z.object({
  id: z.string(),
  score: z.number(),
  document,
  scores: z.object({ bm25: z.number(), vector: z.number(), rerank: z.number() }).partial(),
  group: scalar.optional(),
  snippet: passage.optional(),
  highlights: z.record(z.string(), z.array(span)).optional(),
  passages: z.array(passage).optional(),
  explanation: scorePart.optional(),
});

const identifier = span.extend({
  text: z.string(),
  kind: z.string(),
  key: z.string(),
  keys: strings,
  spellings: strings,
  guaranteed: z.boolean(),
  found: z.boolean().optional(),
  nearest: strings.optional(),
});

export const searchResult: z.ZodType<WithDates<SearchResult>> = z
  .object({
    hits: z.array(hit),
    route: z.object({
      strategy: z.enum(['bm25-first', 'vector-first', 'balanced']),
      identifiers: z.array(identifier),
      weights: z.tuple([z.number(), z.number()]),
      reason: z.string(),
    }),
    weak: z.boolean().describe('Nothing matched well: the hits are only the nearest there are.'),
    degraded: z.string().optional().describe('Why the search went on without a model.'),
    embedded: z.object({ done: count, total: count }).optional().describe('Present while documents wait for vectors.'),
    corrections: z.array(z.object({ from: z.string(), to: z.string() })).optional(),
    suggestion: z.string().optional(),
    count: count.optional(),
    facets: z
      .record(z.string(), z.array(z.object({ value: scalar.optional(), from: bound, to: bound, count })))
      .optional(),
    timings: z.record(z.string(), z.number()).optional(),
    dates: dates.optional(),
  })
  .meta({ id: 'SearchResult' });

const written = z.object({ added: count, updated: count, unchanged: count, removed: count, embedded: count });

export const writeResult: z.ZodType<WriteResult> = written.meta({ id: 'WriteResult' });

export const uploadResult: z.ZodType<WriteResult & { notes: string[] }> = written.extend({
  notes: strings.describe('Choices that were made, such as the id column.'),
});

export type Status = Omit<IndexStatus, 'sources'> & { sources?: number; embedder?: string | undefined };

export const status: z.ZodType<Status> = z
  .object({
    documents: count,
    embedded: count.describe('How many documents have their vectors.'),
    sources: count.optional().describe('Absent within a scope.'),
    settings: z.looseObject({ model: z.string(), dimensions: count, language: z.string() }).partial(),
    embedder: z.string().optional().describe('The model that the server embeds this index with.'),
    embeddingError: z.string().optional().describe('Why embedding last stopped. It is tried again.'),
  })
  .meta({ id: 'Status' });

export const problem: z.ZodType<Omit<Problem, 'code'>> = z
  .object({
    title: z.string(),
    status: z.int(),
    detail: z.string(),
    code: z.string().describe("One of the library's codes, or UNAUTHORIZED, FORBIDDEN, OVERLOADED or INTERNAL."),
    problem: z.string().describe('The cause, which is the first part of `detail`.'),
    remedy: z.string().describe('What to do, which is the rest.'),
  })
  .meta({ id: 'Problem' });
