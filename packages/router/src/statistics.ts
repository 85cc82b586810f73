import { checkKeys, checkNumber, invalidOption } from '@hybrid/core';

/** What an index knows about a query. Each part is optional, and the route is the better for it. */
export interface IndexStatistics {
  /** How many documents there are. */
  documents?: number | undefined;
  /** How many documents hold one of an identifier's `keys`. */
  frequency?: ((key: string) => number) | undefined;
  /** The keys in the index that are most like one that it lacks, nearest first. */
  nearest?: ((key: string) => string[]) | undefined;
  /** The share of the query's words, from 0 to 1, that occur in the index. */
  known?: number | undefined;
  /** The share of the query, from 0 to 1, that is in a script that the embedding model reads. */
  readability?: number | undefined;
}

export function checkStatistics(statistics: IndexStatistics): void {
  checkKeys('the index statistics', statistics, ['documents', 'frequency', 'nearest', 'known', 'readability']);
  const { documents = 0, known = 1, readability = 1, frequency, nearest } = statistics;
  checkNumber('documents', documents, { min: 0 });
  for (const [name, share] of Object.entries({ known, readability })) checkNumber(name, share, { min: 0, max: 1 });
  for (const [name, lookUp] of Object.entries({ frequency, nearest })) {
    if (lookUp !== undefined && typeof lookUp !== 'function') throw invalidOption(name, lookUp, 'a function of a key');
  }
}
