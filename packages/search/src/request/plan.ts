import { checkKeywordOptions } from '@hybrid/bm25';
import {
  allOf,
  type Condition,
  checkChoice,
  checkKeys,
  checkNumber,
  checkPage,
  checkQuery,
  checkVector,
  type Fusion,
  type IndexSettings,
  type Method,
  parseFilter,
  type RetrievalRequest,
  type SortKey,
  type Vector,
} from '@hybrid/core';
import type { SearchOptions } from '../api/search-options.ts';
import { checkBoosts, type Signal } from './boosts.ts';
import { checkFacets, checkGroupBy, checkSort, type Facet, type Grouping } from './fields.ts';
import { checkRanking } from './ranking.ts';

/** A search with its options checked and its defaults filled in. */
export interface Plan {
  request: RetrievalRequest;
  method: Method;
  fusion: Fusion | undefined;
  limit: number;
  offset: number;
  vector: Vector | undefined;
  /** Those of the index's vectors, once it has any. */
  dimensions: number | undefined;
  minScore: { bm25?: number; vector?: number };
  /** Undefined leaves it to the index. */
  rerank: boolean | number | undefined;
  diversity: number;
  boosts: Signal[];
  facets: Facet[] | undefined;
  sort: SortKey[];
  count: boolean;
  groupBy: Grouping | undefined;
  highlight: boolean;
  passages: number;
  explain: boolean;
  /** The search has no query, and lists what passes the filter. */
  browsing: boolean;
}

const OPTIONS =
  `method limit offset filter vector fusion k1 b syntax prefix typos match fields exact recall minScore rerank
  diversity boosts facets sort count groupBy highlight passages explain signal`.split(/\s+/);

const MOST_PASSAGES = 100;
const MOST_RERANKED = 200;
const FLAG = [true, false, undefined];

const fieldsOf = (parts: readonly ({ field?: string | undefined } | undefined)[]): string[] =>
  parts.map((part) => part?.field).filter((field) => field !== undefined);

/** `narrowing` is a filter of the index's own, which does not make a search with no query browse. */
export function planSearch(
  query: string,
  options: SearchOptions,
  settings: IndexSettings,
  { scope, narrowing }: { scope: Condition | undefined; narrowing?: Condition | undefined },
): Plan {
  checkQuery(query);
  checkKeys('the options of search', options, OPTIONS);
  const { vector, syntax, prefix, typos, match, fields, exact, recall, minScore = {}, rerank, signal } = options;
  checkRanking(options);
  checkKeywordOptions(options);
  if (vector !== undefined) checkVector("The query's vector", vector, settings.dimensions);
  checkKeys('minScore', minScore, ['bm25', 'vector']);
  for (const leg of ['bm25', 'vector'] as const) checkNumber(`minScore.${leg}`, minScore[leg] ?? 0);
  if (typeof rerank !== 'boolean') checkNumber('rerank', rerank ?? 0, { min: 0, max: MOST_RERANKED, integer: true });
  checkChoice('exact', exact, FLAG);
  checkNumber('recall', recall ?? 1, { min: 0, max: 1 });

  const filter = allOf([options.filter === undefined ? undefined : parseFilter(options.filter), narrowing]);
  const boosts = checkBoosts(options.boosts);
  const facets = checkFacets(options.facets);
  const sort = checkSort(options.sort);
  const groupBy = checkGroupBy(options.groupBy);
  const count = checkChoice('count', options.count, FLAG) ?? false;
  const { limit, offset } = checkPage(options.limit, options.offset);
  const { ranking = {} } = settings;
  const method = options.method ?? ranking.method ?? 'auto';
  return {
    request: {
      query,
      keyword: { syntax, prefix, typos, match, fields },
      assisted: method === 'auto',
      bm25: { k1: options.k1 ?? ranking.k1, b: options.b ?? ranking.b },
      vector: { exact, recall },
      filter,
      scope,
      metadataFields: fieldsOf([...boosts, ...(facets ?? []), ...sort, groupBy]),
      signal,
    },
    method,
    fusion: options.fusion ?? ranking.fusion,
    limit,
    offset,
    vector,
    dimensions: settings.dimensions,
    minScore,
    rerank,
    diversity: checkNumber('diversity', options.diversity ?? 0, { min: 0, max: 1 }),
    boosts,
    facets,
    sort,
    count,
    groupBy,
    highlight: checkChoice('highlight', options.highlight, FLAG) ?? false,
    passages: checkNumber('passages', options.passages ?? 0, { min: 0, max: MOST_PASSAGES, integer: true }),
    explain: checkChoice('explain', options.explain, FLAG) ?? false,
    browsing: !vector && query.trim() === '' && (options.filter !== undefined || !!facets || sort.length > 0 || count),
  };
}
