import type { IndexedRecord, Predicate } from '@hybrid/core';
import { type Collection, configure, Filters, type FilterValue, type WeaviateClient } from 'weaviate-client';
import { bodyOf, searchableVectors } from '../shared/body.ts';
import type { ClusterOptions } from '../shared/options.ts';
import { sortKeyOf, tokenOf, uuidOf } from '../shared/spelling.ts';

export type Row = {
  key: string;
  piece: boolean;
  body?: string;
  terms?: string;
  marks: string[];
  length?: number;
  minute?: number;
};
export type Rows = Collection<Row>;

export interface RowObject {
  id: string;
  properties: Row;
  vectors?: { default: number[] };
}

export const thisMinute = (): number => Math.floor(Date.now() / 60_000);

/** What tells a collection of ours from any other. */
export const DESCRIPTION = 'Created by Hybrid.';

export async function create(
  client: WeaviateClient,
  name: string,
  { shards, replicas }: ClusterOptions,
): Promise<void> {
  await client.collections.create({
    name,
    description: DESCRIPTION,
    properties: [
      { name: 'key', dataType: 'text', tokenization: 'field', indexSearchable: false },
      { name: 'piece', dataType: 'boolean' },
      { name: 'body', dataType: 'text', indexSearchable: false, indexFilterable: false },
      { name: 'terms', dataType: 'text', tokenization: 'whitespace' },
      { name: 'marks', dataType: 'text[]', tokenization: 'field', indexSearchable: false },
      { name: 'minute', dataType: 'number' },
      { name: 'length', dataType: 'number', indexFilterable: false },
    ],
    invertedIndex: configure.invertedIndex({ bm25k1: 1.5, bm25b: 0.75, stopwordsPreset: 'none' }),
    vectorizers: configure.vectors.selfProvided(),
    ...(shards !== undefined && { sharding: configure.sharding({ desiredCount: shards }) }),
    ...(replicas !== undefined && { replication: configure.replication({ factor: replicas + 1 }) }),
  });
}

/**
 * A record is one object, with its first vector. Each further vector is a piece: an object with only the record's key
 * and marks. A multi-vector would keep them together, but its index loses documents that are updated.
 */
export function objectsOf(record: IndexedRecord): [own: RowObject, ...pieces: RowObject[]] {
  const [first, ...others] = searchableVectors(record.embedding);
  const shared = { key: sortKeyOf(record.key), marks: record.marks.map(tokenOf) };
  const own = {
    ...shared,
    piece: false,
    body: bodyOf(record),
    terms: record.terms.map(tokenOf).join(' '),
    length: record.length,
    minute: thisMinute(),
  };
  return [
    { id: uuidOf(record.key), properties: own, ...(first && { vectors: { default: first } }) },
    ...others.map((vector, i) => ({
      id: uuidOf(`${i} ${record.key}`),
      properties: { ...shared, piece: true },
      vectors: { default: vector },
    })),
  ];
}

export function filterOf(rows: Rows, where: Predicate): FilterValue {
  if (where.type === 'any') return rows.filter.byProperty(where.field).containsAny(where.values.map(tokenOf));
  if (where.type === 'not') return Filters.not(filterOf(rows, where.of));
  return Filters[where.type](...where.of.map((part) => filterOf(rows, part)));
}

/** Leaves out the pieces. */
export function recordsMeeting(rows: Rows, where: Predicate | undefined): FilterValue {
  const records = rows.filter.byProperty('piece').equal(false);
  return where ? Filters.and(records, filterOf(rows, where)) : records;
}

export const withKeys = (rows: Rows, keys: readonly string[]): FilterValue =>
  rows.filter.byId().containsAny(keys.map(uuidOf));
