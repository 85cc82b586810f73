import type { Bitset, Condition, Selection } from '@hybrid/core';
import { countGrouped, countValues } from '../metadata/counts.ts';
import { sortDocs } from '../metadata/sorting.ts';
import { both, type View } from './view.ts';

/** Counts and sorts the relevant documents of a view, on the columns. */
export function localSelection(view: View): Selection {
  const { indexes } = view;
  const passing = (filter: Condition | undefined): Bitset => both(view.now.relevant, indexes.bits(filter))!;
  return {
    async count(filter, groupBy) {
      const docs = passing(filter);
      return groupBy ? countGrouped(indexes.columns.get(groupBy.field), docs.toArray(), groupBy.limit) : docs.count();
    },
    async countValues(filter, field, limit) {
      return countValues(indexes.columns.get(field), passing(filter).toArray(), limit);
    },
    async sorted(filter, keys, limit) {
      const columns = keys.map(({ field, order }) => ({ column: indexes.columns.get(field), order }));
      return Array.from(sortDocs(indexes.ids, passing(filter).toArray(), columns, limit), (doc) =>
        indexes.ids.idOf(doc),
      );
    },
  };
}
