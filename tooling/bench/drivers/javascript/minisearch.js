import { stemmer } from '@orama/stemmers/english';
import MiniSearch from 'minisearch';
import { chineseTokens } from './analysis.js';

const isLast = (_term, place, terms) => place === terms.length - 1;

export function open({ stopWords, chinese }) {
  const stop = new Set(stopWords);
  const processTerm = (word) => (stop.has(word.toLowerCase()) ? null : stemmer(word.toLowerCase()));
  const index = new MiniSearch({ fields: ['text'], ...(chinese ? { tokenize: chineseTokens } : { processTerm }) });
  let documents;

  // MiniSearch has no phrases, filters by field or facets, so these are done over its results, as its users do.
  return {
    build(given) {
      documents = given;
      index.addAll(documents);
    },
    replace: (document) => index.replace(document),
    searcher({ limit, phrase, prefix, typo, priceBelow, facets }) {
      const options = {
        combineWith: phrase ? 'AND' : 'OR',
        prefix: prefix && isLast,
        fuzzy: typo && ((...term) => Number(isLast(...term))),
        filter: priceBelow && (({ id }) => documents[id].metadata.price < priceBelow),
      };
      const counts = new Map();
      return ({ text }) => {
        let hits = index.search(text, options);
        if (phrase) hits = hits.filter(({ id }) => documents[id].text.toLowerCase().includes(text));
        counts.clear();
        for (const { id } of facets ? hits : []) {
          const { category } = documents[id].metadata;
          counts.set(category, (counts.get(category) ?? 0) + 1);
        }
        return hits.slice(0, limit).map(({ id }) => id);
      };
    },
  };
}
