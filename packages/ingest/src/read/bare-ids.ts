import { type DocumentInput, HybridError, quote } from '@hybrid/core';
import type { ReadOptions } from './options.ts';
import { SeenIds } from './seen-ids.ts';

/**
 * With no source in front of their ids, the rows of two files could overwrite each other. This refuses the second file
 * of a run. The ids of earlier runs are for the index to guard.
 */
export class BareIds {
  #seen: SeenIds | undefined;

  guard(documents: AsyncIterable<DocumentInput>, { bareIds }: ReadOptions): AsyncIterable<DocumentInput> {
    if (!bareIds) return documents;
    this.#seen ??= new SeenIds();
    return refusingRepeats(documents, this.#seen);
  }
}

async function* refusingRepeats(documents: AsyncIterable<DocumentInput>, seen: SeenIds): AsyncIterable<DocumentInput> {
  for await (const document of documents) {
    if (!seen.add(document.id)) {
      throw new HybridError(
        'INVALID_DOCUMENT',
        `The id ${quote(document.id)} is also in another file.`,
        'Change it, or do not ask for bare ids.',
      );
    }
    yield document;
  }
}
