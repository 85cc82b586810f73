import type { IndexedRecord, Predicate, WeightedTerm } from '@hybrid/core';
import { bodyOf, searchableVectors } from '../shared/body.ts';
import { sortKeyOf, tokenOf } from '../shared/spelling.ts';

export const MAPPINGS: object = {
  _meta: { createdBy: 'hybrid' },
  dynamic: 'strict',
  // The body has all that is needed to make these again.
  _source: { excludes: ['terms', 'marks', 'pieces'] },
  properties: {
    key: { type: 'keyword' },
    body: { type: 'keyword', index: false, doc_values: false },
    terms: { type: 'text', analyzer: 'whitespace', index_options: 'freqs', similarity: 'hybrid' },
    marks: { type: 'keyword', doc_values: false },
    length: { type: 'double', index: false },
    level: { type: 'keyword', doc_values: false },
    pieces: { type: 'nested' },
  },
};

export const SIMILARITY: object = { hybrid: { type: 'BM25', k1: 1.5, b: 0.75 } };

export function sourceOf(record: IndexedRecord): string {
  return JSON.stringify({
    key: sortKeyOf(record.key),
    body: bodyOf(record),
    terms: record.terms.map(tokenOf).join(' '),
    marks: record.marks.map(tokenOf),
    length: record.length,
    level: 'record',
    pieces: searchableVectors(record.embedding).map((vector) => ({ vector })),
  });
}

export function queryOf(where: Predicate | undefined): object {
  if (!where) return { match_all: {} };
  switch (where.type) {
    case 'and':
      return { bool: { filter: where.of.map(queryOf) } };
    case 'or':
      return { bool: { should: where.of.map(queryOf), minimum_should_match: 1 } };
    case 'not':
      return { bool: { must_not: queryOf(where.of) } };
    case 'any': {
      const tokens = where.values.map(tokenOf);
      // Lucene counts a lone term without reading its postings.
      return tokens.length === 1 ? { term: { [where.field]: tokens[0] } } : { terms: { [where.field]: tokens } };
    }
  }
}

/** Without a clause that only records meet, the engine would test a negation on each piece, where it always holds. */
export function recordsMeeting(where: Predicate | undefined): object {
  return { bool: { filter: [{ term: { level: 'record' } }, queryOf(where)] } };
}

export function termsQuery(terms: readonly WeightedTerm[], where: Predicate | undefined): object {
  const should = terms.map(({ term, boost }) => ({ term: { terms: { value: tokenOf(term), boost } } }));
  return { bool: { should, minimum_should_match: 1, ...(where && { filter: queryOf(where) }) } };
}
