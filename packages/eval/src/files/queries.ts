import { checkKeys } from '@hybrid/core';
import type { LabelledQuery } from '../metrics/labels.ts';
import { parseQueries } from './parse-queries.ts';
import { readText } from './text-file.ts';

export interface QueryFileOptions {
  /** For a file without a byte order mark: UTF-8 by default. */
  encoding?: string | undefined;
}

/** Reads a file of queries and the ids of their relevant documents, in any form that `parseQueries` takes. */
export async function readQueries(path: string, options: QueryFileOptions = {}): Promise<LabelledQuery[]> {
  checkKeys('the options of readQueries', options, ['encoding']);
  return parseQueries(await readText(path, options.encoding), path);
}
