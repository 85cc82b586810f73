import { grown } from '@hybrid/core';
import { FIELD, page, roleOf, wordOf } from '../documents/token-store.ts';
import type { KeywordQuery } from '../query/parse.ts';
import type { Corpus } from '../reading/corpus.ts';
import { BOOST } from '../tuning.ts';

/** Only the first words of a long query are paired. */
const MOST_WORDS = 64;

/** By term: its place among the query's distinct terms, from 1. It is all 0 between calls. */
let places = new Uint8Array();

/** What each document gains for having neighbouring words of the query side by side too, stop words aside. */
export function nearness(corpus: Corpus, { words, formula }: KeywordQuery, docs: Int32Array): Float64Array {
  const gains = new Float64Array(docs.length);
  const known = words.filter((word) => !word.stop && !word.glyph).slice(0, MOST_WORDS);
  const terms = [...new Set(known.filter((word) => word.frequency > 0).map((word) => word.term))];
  if (terms.length < 2) return gains;
  const { vocabulary } = corpus;
  places = grown(places, vocabulary.table.count);
  for (const [place, term] of terms.entries()) places[term] = place + 1;

  // By the places of two terms: the number of their pair, from 1.
  const stride = terms.length + 1;
  const pairAt = new Uint8Array(stride * stride);
  const idfs = [0];
  for (let i = 1; i < known.length; i++) {
    const [a, b] = [known[i - 1]!, known[i]!];
    if (a.frequency > 0 && b.frequency > 0)
      pairAt[places[a.term]! * stride + places[b.term]!] = idfs.push(a.idf + b.idf) - 1;
  }

  const counts = new Float64Array(idfs.length);
  const termOf = vocabulary.terms;
  docs.forEach((doc, i) => {
    const count = corpus.parts.documents.tokens.read(doc, false);
    const { tokens } = page;
    for (let at = 0, previous = 0, weight = 0; at < count; at++) {
      const word = wordOf(tokens[at]!);
      if (roleOf(tokens[at]!) === FIELD) {
        weight = formula.weighting.weights[word]!;
        previous = 0;
      } else if (!vocabulary.isStop(word)) {
        const place = places[termOf[word]!]!;
        if (place > 0) counts[pairAt[previous * stride + place]!]! += weight;
        previous = place;
      }
    }
    for (let pair = 1; pair < idfs.length; pair++) {
      if (counts[pair]! > 0) gains[i]! += BOOST.nearness * idfs[pair]! * formula.saturate(counts[pair]!, doc);
      counts[pair] = 0;
    }
  });
  for (const term of terms) places[term] = 0;
  return gains;
}
