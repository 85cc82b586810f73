import type { Filter, Fusion, SearchOptions } from '@hybrid/search';
import type { Choice, Place } from './place.ts';

export const PAGE_SIZE = 10;

/** How any view reads the query. */
export const readingOf = ({ prefix }: Place): SearchOptions => ({ typos: true, ...(prefix && { prefix }) });

/** The Search view's request, less what only the display needs. */
export function searchOptionsOf(place: Place): SearchOptions {
  const { method, page, only } = place;
  return {
    ...(method !== 'auto' && { method }),
    ...readingOf(place),
    ...(only.length > 0 && { filter: filterOf(only) }),
    count: true,
    limit: PAGE_SIZE,
    ...(page > 1 && { offset: (page - 1) * PAGE_SIZE }),
  };
}

/** The request for the middle column of Compare. */
export function fusedOptionsOf(place: Place): SearchOptions {
  return {
    ...(place.formula !== 'auto' && { method: 'hybrid', fusion: fusionOf(place) }),
    ...readingOf(place),
    ...(place.rerank && { rerank: true }),
    limit: PAGE_SIZE,
  };
}

function fusionOf({ formula, alpha, normalize, k, bm25Weight, vectorWeight }: Place): Fusion {
  if (formula === 'rrf') return { type: 'rrf', k, weights: [bm25Weight, vectorWeight] };
  return { type: 'blend', alpha, ...(normalize && { normalize }) };
}

/** Any of the chosen values of a field, in every field that has a choice. */
function filterOf(choices: readonly Choice[]): Filter {
  const valuesOf = (field: string) => choices.filter(([other]) => other === field).map(([, value]) => value);
  return Object.fromEntries(choices.map(([field]) => [field, { $in: valuesOf(field) }]));
}
