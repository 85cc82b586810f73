import { stemmer } from '@orama/stemmers/english';
import { stopwords } from '@orama/stopwords/english';
import { create, insertMultiple, search, update } from 'zbsearch';
import { chineseTokens } from './analysis.js';

const BATCH = 5000;

export function open({ stopWords = stopwords, chinese, metadata, dimensions }) {
  const schema = {
    text: 'string',
    ...(metadata && { price: 'number', category: 'enum' }),
    ...(dimensions && { vector: `vector[${dimensions}]` }),
  };
  const tokenizer = chinese
    ? { language: 'english', normalizationCache: new Map(), tokenize: chineseTokens }
    : { stemming: true, stemmer, stopWords, allowDuplicates: true };
  const index = create({ schema, sort: { enabled: false }, components: { tokenizer } });
  const flat = ({ id, text, vector, metadata }) => ({ id, text, ...metadata, ...(vector && { vector: [...vector] }) });

  return {
    build: (documents) => insertMultiple(index, documents.map(flat), BATCH),
    replace: (document) => update(index, document.id, flat(document)),
    searcher({ method, limit, prefix, typo, priceBelow, facets }) {
      const options = {
        mode: method === 'keyword' ? 'fulltext' : method,
        limit,
        // Unless told otherwise, ZBSearch reads every word as a prefix.
        ...(prefix !== undefined && { prefix }),
        ...(typo && { tolerance: 1 }),
        ...(priceBelow && { where: { price: { lt: priceBelow } } }),
        ...(facets && { facets: { category: {} } }),
        // Its default floor of 0.8 would drop nearly every vector hit.
        ...(method !== 'keyword' && { similarity: 0 }),
      };
      return ({ text, vector }) => {
        const nearest = vector && { vector: { value: vector, property: 'vector' } };
        return search(index, { ...options, term: text, ...nearest }).hits.map(({ id }) => id);
      };
    },
  };
}
