import type { ScorePart } from '@hybrid/core';
import type { KeywordQuery } from '../query/parse.ts';
import type { Corpus } from '../reading/corpus.ts';
import { arrange, type Clause, isTerm } from './clauses.ts';
import { scoreDocs } from './score-docs.ts';

/** What each clause that matches gives a document. Each is scored by the code that a search uses. */
export function explain(corpus: Corpus, { clauses, formula }: KeywordQuery, doc: number): ScorePart[] {
  const partOf = (clause: Clause): ScorePart[] => {
    const value = scoreDocs(arrange([clause]), formula, Int32Array.of(doc))[0]!;
    if (value === 0) return [];
    if (!isTerm(clause)) return [{ label: clause.label, value, inputs: { documents: clause.docs.length } }];
    const { label, idf, boost, frequency: documents } = clause;
    const { weighting, averageLength } = formula;
    let tf = 0;
    corpus.visit(clause.term, (holder, shape) => {
      tf = weighting.frequencies[shape]!;
      return holder === doc;
    });
    return [{ label, value, inputs: { idf, documents, tf, length: weighting.lengths[doc]!, averageLength, boost } }];
  };
  return [...clauses.scored, ...clauses.terms].flatMap(partOf);
}
