import type { DocumentInput } from '@hybrid/core';
import { pathOf, sourceOf } from '@hybrid/ingest/sources';
import type { HybridIndex, ListOptions } from '@hybrid/search';

const PAGE = 1000;

/** Every document that passes the filter, a page at a time. */
export async function* allDocuments(index: HybridIndex, options: ListOptions = {}): AsyncGenerator<DocumentInput> {
  let cursor: string | undefined;
  do {
    const page = await index.list({ ...options, cursor, limit: PAGE });
    yield* page.documents;
    cursor = page.cursor;
  } while (cursor !== undefined);
}

/** A source as a path that opens from the working folder. */
export function shownPath(source: string, root: string): string {
  return sourceOf(pathOf(source, root));
}
