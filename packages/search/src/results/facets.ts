import { allOf, type Condition, type FacetCount, fieldsOf, type Selection } from '@hybrid/core';
import type { SearchRun } from '../ranking/search-run.ts';
import type { Facet } from '../request/fields.ts';

export async function countFacets({ plan }: SearchRun, selection: Selection): Promise<Record<string, FacetCount[]>> {
  const count = async ({ field, ranges, limit, ignoreOwnFilter }: Facet): Promise<FacetCount[]> => {
    const filter = ignoreOwnFilter ? without(field, plan.request.filter) : plan.request.filter;
    if (!ranges) return selection.countValues(filter, field, limit);
    return Promise.all(
      ranges.map(async ({ range, condition }) => ({
        ...range,
        count: await selection.count(allOf([filter, condition])),
      })),
    );
  };
  return Object.fromEntries(await Promise.all(plan.facets!.map(async (facet) => [facet.field, await count(facet)])));
}

/** The filter without those of its top-level parts that are about `field` alone. */
function without(field: string, filter: Condition | undefined): Condition | undefined {
  const parts = filter?.type === 'and' ? filter.of : [filter];
  return allOf(parts.filter((part) => part && !fieldsOf(part).every((name) => name === field)));
}
