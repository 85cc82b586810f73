import { bisect } from '../segments/segment.ts';
import { candidates } from './candidates.ts';
import type { Clauses } from './clauses.ts';
import type { Formula } from './formula.ts';

/** The scores of some distinct documents, equal to the last bit to those of a search. */
export function scoreDocs({ scored, terms }: Clauses, formula: Formula, docs: Int32Array): Float64Array {
  candidates.start(formula.weighting.lengths.length);
  for (const doc of docs) candidates.enter(doc);
  const { scores } = candidates;
  for (const clause of scored) {
    for (let i = 0; i < docs.length; i++) {
      const at = bisect(clause.docs, docs[i]!, 0, clause.docs.length);
      if (at < clause.docs.length && clause.docs[at] === docs[i]) scores[i]! += clause.scores[at]!;
    }
  }
  for (const term of terms) candidates.addTerm(term, formula);
  return scores.slice(0, docs.length);
}
