import { type DocumentInput, HybridError, quote, reviveDates, type WithDates } from '@hybrid/core';
import type { Patch } from '@hybrid/search';
import { z } from 'zod';
import { dates, id, metadata, vector } from './values.ts';

const location = z
  .looseObject({
    headings: z.array(z.string()),
    line: z.number(),
    page: z.number(),
    sheet: z.string(),
    ordinal: z.number(),
  })
  .partial();

export const document: z.ZodType<WithDates<DocumentInput>> = z
  .strictObject({
    id,
    title: z.string().optional(),
    text: z.string(),
    metadata: metadata.optional(),
    source: z.string().min(1).optional().describe('The file or article that this is a part of.'),
    location: location.optional(),
    vector: vector.optional().describe('With a vector of its own, no model runs for the document.'),
    dates: dates.optional(),
  })
  .meta({
    id: 'Document',
    examples: [{ id: 'kb-1', title: 'Bad gateway', text: 'Error code 502.', metadata: { team: 'web' } }],
  });

export const patch: z.ZodType<WithDates<Patch>> = z
  .strictObject({ id, metadata, dates: dates.optional() })
  .meta({ id: 'Patch' });

/** Turns the strings that `dates` points at into dates. */
export function revived<T extends { id: string }>(sent: WithDates<T>): T {
  for (const path of sent.dates ?? []) {
    const value = path.reduce<unknown>(
      (parent, key) => (typeof parent === 'object' ? Object(parent)[key] : undefined),
      sent,
    );
    if (path[0] === 'metadata' && typeof value === 'string') continue;
    const problem = `The date at ${quote(path.join('.'))} of ${quote(sent.id)} is ${quote(value)}.`;
    throw new HybridError('INVALID_DOCUMENT', problem, 'Point `dates` at ISO strings in `metadata`.');
  }
  return reviveDates(sent);
}
