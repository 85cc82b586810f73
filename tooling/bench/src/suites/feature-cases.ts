import type { HybridIndex, SearchOptions } from '@hybrid/search';
import { withPrefixes, withTypos } from '../data/derived-queries.ts';
import type { Row } from '../host/protocol.ts';

/** The calls that the library and the HTTP client share. */
export type Index = Pick<HybridIndex, 'search' | 'similar' | 'complete' | 'list' | 'upsert' | 'patch' | 'delete'>;

export interface Feature {
  row: string;
  /** Uses the feature, for the `n`th time. */
  call(index: Index, n: number): Promise<unknown>;
  /** The arguments of `hybrid` that do the same, if it can. */
  command?(n: number): string[];
}

export interface Material {
  queries: string[];
  identifiers: string[];
  vectors: Float32Array[];
  documents: Row[];
}

const nth = <T>(list: readonly T[], n: number): T => list[n % list.length]!;
const json = (value: unknown): string => JSON.stringify(value);

function searches({ queries, identifiers, vectors }: Material): Feature[] {
  const search = (row: string, options: SearchOptions, flags: string[], texts = queries): Feature => {
    const vectorOf = (n: number) => (options.method === 'bm25' ? undefined : nth(vectors, n));
    return {
      row,
      call: (index, n) => index.search(nth(texts, n), { ...options, ...(vectorOf(n) && { vector: vectorOf(n)! }) }),
      command: (n) => {
        const leg = vectorOf(n) ? ['--vector', json([...vectorOf(n)!])] : ['--method', 'bm25'];
        return ['search', ...leg, ...flags, '--', nth(texts, n)];
      },
    };
  };
  const keyword = { method: 'bm25' } as const;
  const [narrow, wide] = [{ price: { $lt: 1 } }, { price: { $lt: 900 } }];
  const boost = { type: 'popularity', field: 'price', pivot: 500 } as const;
  const phrases = queries.map((query) => `"${query}"`);
  return [
    search('Keywords', keyword, []),
    search('A phrase', { ...keyword, syntax: true }, ['--syntax'], phrases),
    search('A prefix', { ...keyword, prefix: true }, ['--prefix'], withPrefixes(queries)),
    search('A typo', { ...keyword, typos: true }, ['--typos'], withTypos(queries)),
    search('Vector', { method: 'vector' }, ['--method', 'vector']),
    search('Hybrid', {}, []),
    search('An identifier', {}, [], identifiers),
    search('Filter passes 0.1%', { filter: narrow }, ['--filter', json(narrow)]),
    search('Filter passes 90%', { filter: wide }, ['--filter', json(wide)]),
    search('Facets and a count', { facets: ['category'], count: true }, ['--facet', 'category', '--count']),
    search('Sorted', { sort: { field: 'price' } }, ['--sort', 'price']),
    search('Grouped', { groupBy: 'category' }, ['--group-by', 'category']),
    search('Boosted', { boosts: [boost] }, ['--boost', json(boost)]),
    search('Diversified', { diversity: 0.5 }, ['--diversity', '0.5']),
    search('Highlights and passages', { highlight: true, passages: 2 }, ['--passages', '2']),
    search('Explained', { explain: true }, ['--explain']),
    search('Hits 491 to 500', { offset: 490 }, ['--offset', '490']),
  ];
}

export function featuresOf(material: Material): Feature[] {
  const { documents, queries } = material;
  const prefixes = withPrefixes(queries);
  const changed = (n: number) => ({ ...nth(documents, n), text: `${nth(documents, n).text} ${Math.random()}` });
  return [
    ...searches(material),
    {
      row: 'More like this',
      call: (index, n) => index.similar(nth(documents, n).id),
      command: (n) => ['search', '--similar', nth(documents, n).id],
    },
    {
      row: 'Completions',
      call: (index, n) => index.complete(nth(prefixes, n)),
      command: (n) => ['search', '--complete', '--', nth(prefixes, n)],
    },
    { row: 'List 100 by a filter', call: (index, n) => index.list({ filter: { price: { $gte: n % 500 } } }) },
    { row: 'Patch one', call: (index, n) => index.patch(nth(documents, n).id, { price: Math.random() }) },
    {
      row: 'Replace one, then search',
      call: (index, n) => index.upsert([changed(n)]).then(() => index.search(nth(queries, n), { method: 'bm25' })),
    },
  ];
}
