import type { Corpus } from '../reading/corpus.ts';
import { docsWithAll, type Sequence, timesIn } from '../reading/sequences.ts';
import { candidates } from '../scoring/candidates.ts';
import type { Clause, ScoredClause, TermClause } from '../scoring/clauses.ts';
import type { Formula } from '../scoring/formula.ts';
import { MOST_EXPANSIONS } from '../tuning.ts';
import type { Word } from './words.ts';

/** One way to match a clause. A document scores by the best that it has. */
export interface Alternative {
  sequence: Sequence;
  /** 1 by default. */
  share?: number;
}

/** A query while its clauses are being gathered. */
export class Draft {
  readonly corpus: Corpus;
  readonly formula: Formula;
  readonly text: string;
  readonly words: readonly Word[];
  readonly clauses: Clause[] = [];
  /** Beside the terms of `clauses`. */
  readonly expansions: { alternatives: readonly Alternative[]; weight: number }[] = [];
  readonly corrections: { word: Word; to: string }[] = [];
  readonly #byTerm = new Map<number, TermClause>();
  #spent = 0;

  constructor(corpus: Corpus, formula: Formula, text: string, words: readonly Word[]) {
    this.corpus = corpus;
    this.formula = formula;
    this.text = text;
    this.words = words;
  }

  /** Takes one from the query's allowance of costly steps, if any is left. */
  afford(): boolean {
    return this.#spent++ < MOST_EXPANSIONS;
  }

  /** A term that is given twice counts twice. */
  addTerm(label: string, term: number, boost: number): TermClause {
    let clause = this.#byTerm.get(term);
    if (!clause) {
      clause = this.corpus.clause(label, term, 0);
      this.#byTerm.set(term, clause);
      this.clauses.push(clause);
    }
    clause.boost += boost;
    return clause;
  }

  /**
   * Adds a clause that stands for `words`, unless no document matches it. `weigh` is given the idf of all the
   * alternatives as one term, so that a rare one does not outscore a common one.
   */
  addBestOf(
    label: string,
    alternatives: readonly Alternative[],
    words: readonly Word[],
    weigh: (idf: number) => number,
  ): ScoredClause | undefined {
    const { corpus, formula } = this;
    const { frequencies, weights } = formula.weighting;
    // Finding the documents of a sequence uses the candidates too, so that comes first.
    const possible = alternatives.map(({ sequence: { terms } }) => terms.length > 1 && docsWithAll(corpus, terms));
    candidates.start(corpus.ids.capacity);
    alternatives.forEach(({ sequence, share = 1 }, i) => {
      const offer = (doc: number, frequency: number): void => {
        if (frequency > 0) candidates.keepBest(doc, share * formula.saturate(frequency, doc));
      };
      if (possible[i]) for (const doc of possible[i]) offer(doc, timesIn(corpus, doc, sequence, weights));
      else corpus.visit(sequence.terms[0]!, (doc, shape) => offer(doc, frequencies[shape]!));
    });
    if (candidates.count === 0) return undefined;
    const weight = weigh(corpus.idf(candidates.count));
    const docs = candidates.docs.slice(0, candidates.count).sort();
    const scores = new Float64Array(docs.length);
    for (let i = 0; i < docs.length; i++) scores[i] = weight * candidates.sums[docs[i]!]!;
    const clause = { label, docs, scores };
    this.clauses.push(clause);
    this.expansions.push({ alternatives, weight });
    for (const word of words) word.clauses.push(clause);
    return clause;
  }

  /** Takes out of a clause the documents that hold `term`, so that a stand-in adds nothing where the word itself is. */
  exclude(clause: ScoredClause, term: number): void {
    const holders = this.corpus.docsOf([term]);
    let [next, kept] = [0, 0];
    for (let i = 0; i < clause.docs.length; i++) {
      while (next < holders.length && holders[next]! < clause.docs[i]!) next++;
      if (next < holders.length && holders[next] === clause.docs[i]) continue;
      clause.docs[kept] = clause.docs[i]!;
      clause.scores[kept++] = clause.scores[i]!;
    }
    [clause.docs, clause.scores] = [clause.docs.subarray(0, kept), clause.scores.subarray(0, kept)];
  }
}

export const termAlone = (term: number, share = 1): Alternative => ({ sequence: { terms: [term] }, share });

export const inOrder = (words: readonly Word[]): Alternative => ({
  sequence: { terms: words.map(({ term }) => term) },
});
