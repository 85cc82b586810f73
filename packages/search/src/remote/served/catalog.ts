import {
  type Catalog,
  type Condition,
  type EngineCall,
  fieldValues,
  isRecord,
  LIMITS,
  type Predicate,
  type Retrieval,
  type Scalar,
  type SearchEngine,
  satisfies,
} from '@hybrid/core';
import { copyDocument } from '../../writes/values.ts';
import type { Fetched } from '../fetched.ts';
import { unsupported } from '../records.ts';

/** Lists and counts what passes a filter. Marks cannot be sorted by or tallied, so the rest is refused. */
export function browsing(
  engine: SearchEngine,
  call: EngineCall,
  fetched: Fetched,
  passing: (filter: Condition | undefined) => Predicate,
): Catalog {
  return {
    async select({ keyword }) {
      if (keyword !== 'everything') throw unsupported(engine, '`facets`, `sort` or `count` beside a query');
      return {
        async count(filter, groupBy) {
          if (groupBy) throw unsupported(engine, '`count` with `groupBy`');
          return (await engine.count([passing(filter)], call))[0]!;
        },
        async countValues() {
          throw unsupported(engine, '`facets` without `ranges`');
        },
        async sorted(filter, keys, limit) {
          if (keys.length > 0) throw unsupported(engine, '`sort`');
          const query = { ...call, where: passing(filter), limit: Math.min(limit, LIMITS.resultDepth) };
          return limit === 0 ? [] : fetched.keep(await engine.list(query)).map(({ document }) => document.id);
        },
      };
    },
  };
}

/** What the ranking asks about its candidates, answered from the documents that came with them. */
export function lookups(
  fetched: Fetched,
  admitted: Condition | undefined,
): Pick<Retrieval, 'documents' | 'values' | 'meets'> {
  const documents = async (ids: readonly string[]) => (await fetched.load(ids)).map((stored) => stored?.document);
  const scalar = (value: unknown) => (Array.isArray(value) || isRecord(value) ? undefined : (value as Scalar));
  return {
    documents: async (ids) =>
      (await documents(ids)).map((one) =>
        one && (!admitted || satisfies(one, admitted)) ? copyDocument(one) : undefined,
      ),
    values: async (field, ids) => (await documents(ids)).map((one) => (one ? fieldValues(one, field).map(scalar) : [])),
    meets: async (condition, ids) => (await documents(ids)).map((one) => !!one && satisfies(one, condition)),
  };
}
