import { type Filter, isRecord, LIMITS, type Metadata } from '@hybrid/core';
import { z } from 'zod';

// A bound that is only in `meta` is published, and left for the library to enforce under its own code and message.

/** Any object, passed on as it is. `z.record` would copy it without a key named `__proto__`. */
function anyObject<T>(meta: z.GlobalMeta): z.ZodType<T> {
  return z
    .unknown()
    .refine(isRecord, 'expected an object')
    .meta({ type: 'object', ...meta }) as z.ZodType<T>;
}

export const filter: z.ZodType<Filter> = anyObject({
  examples: [{ team: 'web' }],
  description:
    'A condition on metadata, such as {"team": "web", "year": {"$gte": 2020}}. A field takes $eq, $ne, $gt, $gte, $lt, $lte, $in, $nin, $exists and $not. $and, $or, $not, $contains, $id and $source stand at the top.',
});

export const metadata: z.ZodType<Metadata> = anyObject({});

export const query: z.ZodString = z.string().meta({ maxLength: LIMITS.queryCharacters });

export const id: z.ZodString = z
  .string()
  .min(1)
  .meta({ maxLength: LIMITS.idCharacters, examples: ['kb-1'] });

export const count: z.ZodNumber = z.int().min(0);

export const pageSize: z.ZodNumber = count.meta({ maximum: LIMITS.resultDepth });

export const share: z.ZodNumber = z.number().min(0).max(1);

export const vector: z.ZodType<number[]> = z.array(z.number()).min(1).meta({ maxItems: LIMITS.dimensions });

export const dates: z.ZodType<(string | number)[][]> = z
  .array(z.array(z.union([z.string(), count])).min(2))
  .describe('The paths, from this object, of the ISO strings that stand for dates: [["metadata", "published"]].');
