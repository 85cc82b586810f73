import { bisect } from '../segments/segment.ts';
import { candidates } from './candidates.ts';
import type { Clauses } from './clauses.ts';
import type { Formula } from './formula.ts';

/** The scores of some distinct documents, equal to the last bit to those of a search. It is quickest if they ascend. */
export function scoreDocs({ scored, terms }: Clauses, formula: Formula, docs: Int32Array): Float64Array {
  candidates.start(formula.weighting.lengths.length);
  candidates.docs.set(docs);
  candidates.count = docs.length;
  const { sums } = candidates;
  for (const clause of scored) {
    for (const doc of docs) {
      const at = bisect(clause.docs, doc, 0, clause.docs.length);
      if (at < clause.docs.length && clause.docs[at] === doc) sums[doc]! += clause.scores[at]!;
    }
  }
  for (const { lists, idf, boost } of terms) for (const list of lists) candidates.seek(list, idf * boost, formula);
  const scores = new Float64Array(docs.length);
  for (let i = 0; i < docs.length; i++) scores[i] = sums[docs[i]!]!;
  return scores;
}
