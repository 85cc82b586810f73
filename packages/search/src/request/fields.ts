import {
  type Condition,
  checkChoice,
  checkKeys,
  checkLimit,
  checkNumber,
  type FacetRange,
  invalidOption,
  LIMITS,
  orderedForm,
  parseNarrowingFilter,
  type SortKey,
} from '@hybrid/core';
import type { SearchOptions } from '../api/search-options.ts';

export interface Facet {
  field: string;
  ranges: { range: FacetRange; condition: Condition }[] | undefined;
  limit: number;
  ignoreOwnFilter: boolean;
}

export interface Grouping {
  field: string;
  limit: number;
}

/** Each facet, range, sort key and boost is a pass over the matches. */
const MOST_IN_A_LIST = 100;
const SOME = { min: 1, max: LIMITS.resultDepth, integer: true };

export function checkList<T>(name: string, list: readonly T[]): readonly T[] {
  if (!Array.isArray(list)) throw invalidOption(name, list, 'an array');
  checkLimit(`The length of ${name}`, list.length, MOST_IN_A_LIST, 'Ask for fewer.');
  return list;
}

export function checkField(what: string, field: unknown): string {
  if (field === '$id' || field === '$source' || (typeof field === 'string' && /^[^$]/.test(field))) return field;
  throw invalidOption(`The field of ${what}`, field, 'a key of the metadata, "$id" or "$source"');
}

export function checkFacets(facets: SearchOptions['facets']): Facet[] | undefined {
  if (facets === undefined) return undefined;
  const checked = checkList('facets', facets).map((given): Facet => {
    const facet = typeof given === 'string' ? { field: given } : given;
    checkKeys('a facet', facet, ['field', 'ranges', 'limit', 'ignoreOwnFilter']);
    const field = checkField('a facet', facet.field);
    return {
      field,
      ranges: facet.ranges && checkList('ranges', facet.ranges).map((range) => checkRange(field, range)),
      limit: checkNumber("A facet's limit", facet.limit ?? 10, SOME),
      ignoreOwnFilter: checkChoice('ignoreOwnFilter', facet.ignoreOwnFilter ?? false, [true, false]),
    };
  });
  const repeated = checked.find(({ field }, i) => checked.findIndex((other) => other.field === field) < i);
  if (repeated) throw invalidOption('A second facet', repeated.field, 'each field once');
  return checked;
}

function checkRange(field: string, range: FacetRange): { range: FacetRange; condition: Condition } {
  checkKeys('a range', range, ['from', 'to']);
  const { from, to } = range;
  const kinds = new Set([from, to].filter((end) => end !== undefined).map((end) => orderedForm(end)?.kind));
  if (kinds.size !== 1 || !(kinds.has('number') || kinds.has('time'))) {
    throw invalidOption(`A range of ${field}`, range, '`from`, `to` or both, as numbers or as dates');
  }
  const bounds = { ...(from !== undefined && { $gte: from }), ...(to !== undefined && { $lt: to }) };
  const parsed = parseNarrowingFilter({ [field]: bounds }, 'a range');
  // One value must meet both bounds. In a filter, one item of an array may meet one, and another item the other.
  return { range, condition: parsed.type === 'and' ? Object.assign({}, ...parsed.of) : parsed };
}

export function checkSort(sort: SearchOptions['sort']): SortKey[] {
  if (sort === undefined) return [];
  return checkList('sort', [sort].flat()).map((key) => {
    checkKeys('a sort key', key, ['field', 'order']);
    return {
      field: checkField('a sort key', key.field),
      order: checkChoice('order', key.order ?? 'asc', ['asc', 'desc']),
    };
  });
}

export function checkGroupBy(groupBy: SearchOptions['groupBy']): Grouping | undefined {
  if (groupBy === undefined) return undefined;
  const grouping = typeof groupBy === 'string' ? { field: groupBy } : groupBy;
  checkKeys('groupBy', grouping, ['field', 'limit']);
  return {
    field: checkField('groupBy', grouping.field),
    limit: checkNumber("A group's limit", grouping.limit ?? 1, SOME),
  };
}
