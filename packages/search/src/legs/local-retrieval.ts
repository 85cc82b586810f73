import { allOf, type Retrieval, type RetrievalRequest, type Store, satisfies } from '@hybrid/core';
import type { Indexes } from '../local/indexes.ts';
import { columnsFor } from '../metadata/filter-bits.ts';
import { copyDocument } from '../writes/values.ts';
import { LocalKeywordLeg } from './keyword-leg.ts';
import { localSelection } from './selection.ts';
import { LocalVectorLeg } from './vector-leg.ts';
import { View } from './view.ts';

/** The built-in indexes as the pipeline sees them. */
export function localRetrieval(
  indexes: Indexes,
  store: Store,
  request: RetrievalRequest,
  afterVectorSearch: () => void,
): Retrieval {
  const view = new View(indexes, request);
  return {
    keyword: new LocalKeywordLeg(view),
    vector: new LocalVectorLeg(view, store, afterVectorSearch),
    catalog: {
      async select(relevance) {
        view.narrow(relevance);
        return localSelection(view);
      },
    },
    async documents(ids) {
      // The store may be a write ahead of the indexes, and a document that has left the scope must not be shown.
      const condition = allOf([request.scope, request.filter]);
      return indexes.shown
        .read(ids)
        .map((document) =>
          document && (!condition || satisfies(document, condition)) ? copyDocument(document) : undefined,
        );
    },
    async values(field, ids) {
      const column = indexes.columns.get(field);
      return Array.from(view.mapIds(ids, [], (docs) => Array.from(docs, (doc) => column.valuesOf(doc))));
    },
    async meets(condition, ids) {
      await indexes.columns.prepare(columnsFor(condition));
      const bits = indexes.bits(condition);
      return Array.from(view.mapIds(ids, false, (docs) => Array.from(docs, (doc) => bits.has(doc))));
    },
  };
}
