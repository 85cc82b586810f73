import type { IndexedRecord, Refusals } from '@hybrid/core';
import { Filters } from 'weaviate-client';
import { batches } from '../shared/batches.ts';
import { keyOfSortKey, sortKeyOf } from '../shared/spelling.ts';
import { objectsOf, type RowObject, type Rows, withKeys } from './schema.ts';

type Call = <T>(request: (rows: Rows) => Promise<T>) => Promise<T>;

const bytesOf = ({ properties: { body = '', terms = '', marks }, vectors }: RowObject): number =>
  body.length + terms.length + marks.join().length + 4 * (vectors?.default.length ?? 0);

/** A record's own object changes last, so a write that is cut short is not taken for done when it is repeated. */
export async function write(call: Call, put: readonly IndexedRecord[], remove: readonly string[]): Promise<Refusals> {
  const refusals: Refusals = new Map();
  const insert = async (objects: RowObject[]): Promise<void> => {
    for (const batch of batches(objects, bytesOf)) {
      const { errors } = await call((rows) => rows.data.insertMany(batch));
      for (const [at, { message }] of Object.entries(errors))
        refusals.set(keyOfSortKey(batch[Number(at)]!.properties.key), message);
    }
  };
  for (const records of batches(put)) {
    const objects = records.map(objectsOf);
    await removePieces(
      call,
      records.map(({ key }) => key),
    );
    await insert(objects.flatMap(([, ...pieces]) => pieces));
    await insert(objects.filter((_, i) => !refusals.has(records[i]!.key)).map(([own]) => own));
  }
  for (const keys of batches(remove)) {
    await removePieces(call, keys);
    if ((await call((rows) => rows.data.deleteMany(withKeys(rows, keys)))).failed === 0) continue;
    const left = await call((rows) =>
      rows.query.fetchObjects({ filters: withKeys(rows, keys), limit: keys.length, returnProperties: ['key'] }),
    );
    for (const { properties } of left.objects) refusals.set(keyOfSortKey(properties.key), 'it was not deleted');
  }
  return refusals;
}

/** One request deletes at most the server's `QUERY_MAXIMUM_RESULTS`, so this goes on until one deletes nothing. */
async function removePieces(call: Call, keys: readonly string[]): Promise<void> {
  const remove = ({ data, filter }: Rows) =>
    data.deleteMany(
      Filters.and(filter.byProperty('piece').equal(true), filter.byProperty('key').containsAny(keys.map(sortKeyOf))),
    );
  while ((await call(remove)).successful > 0);
}
