/** What a model expects before each kind of text. */
export interface Prefixes {
  query: string;
  document: string;
}

/** What well-known models ask for on their cards, and neither their files nor their services apply. */
const KNOWN: [RegExp, Prefixes][] = [
  [/\be5-(small|base|large)\b(?!-instruct)/i, { query: 'query: ', document: 'passage: ' }],
  [
    /\bbge-(small|base|large)-en\b/i,
    { query: 'Represent this sentence for searching relevant passages: ', document: '' },
  ],
  [/\bnomic-embed-text\b/i, { query: 'search_query: ', document: 'search_document: ' }],
];

/** The prefixes of a model that goes by any of `names`. Both are empty if it is not known to have any. */
export function knownPrefixes(names: readonly string[]): Prefixes {
  return { query: '', document: '', ...KNOWN.find(([pattern]) => names.some((name) => pattern.test(name)))?.[1] };
}
