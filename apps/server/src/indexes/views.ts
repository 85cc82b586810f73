import { HybridError, quote } from '@hybrid/core';
import type { Document, Filter, IndexView } from '@hybrid/search';
import type { Served } from './open-index.ts';

/** The documents that pass every filter. Without any, it is the index itself. */
export function viewOf({ index }: Served, ...filters: (Filter | undefined)[]): IndexView {
  return filters.reduce<IndexView>((view, filter) => (filter ? view.scope(filter) : view), index);
}

export async function requireDocument(view: IndexView, id: string): Promise<Document> {
  const document = await view.get(id);
  if (document) return document;
  throw new HybridError('NOT_FOUND', `No document has the id ${quote(id)}.`, 'Check the id.');
}
