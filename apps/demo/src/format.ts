export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** Three decimals, or four if even the `largest` of its kind is small, as under RRF. */
export const figure = (value: number, largest: number): string => value.toFixed(Math.abs(largest) < 0.1 ? 4 : 3);

/** The methods that the page shows. What it calls hybrid is the library's default, which routes each query. */
export const METHOD_NAMES = { auto: 'Hybrid', bm25: 'BM25', vector: 'Vector' } as const;

export type ShownMethod = keyof typeof METHOD_NAMES;
