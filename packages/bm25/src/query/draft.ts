import type { Corpus } from '../reading/corpus.ts';
import { docsWithAll, type Sequence, timesIn } from '../reading/sequences.ts';
import { candidates } from '../scoring/candidates.ts';
import type { Clause, ScoredClause, TermClause } from '../scoring/clauses.ts';
import type { Formula } from '../scoring/formula.ts';
import { MOST_EXPANSIONS, MOST_INTERSECTED, MOST_READ } from '../tuning.ts';
import type { Word } from './words.ts';

/** One way to match a clause. A document scores by the best that it has. */
export interface Alternative {
  sequence: Sequence;
  /** A match is worth `base`, plus `share` of what its frequency earns. They are 0 and 1 by default. */
  share?: number;
  base?: number;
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
  /** By key: the words of each identifier that has too many, or too long a key, for `runsOf` to find them. */
  readonly longRuns: Map<string, Sequence> = new Map();
  readonly #standIns = new Map<string, { clause: ScoredClause | undefined; uses: (readonly Word[])[] }>();
  readonly #statistics = new Map<ScoredClause, { count: number; weight: number }>();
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

  /** Whether a run of terms is rare enough to look for, when the query only hints at it. Each holder has to be read. */
  isRare(terms: readonly number[]): boolean {
    const rarest = Math.min(...terms.map((term) => this.corpus.frequency(term)));
    return rarest <= MOST_READ || (rarest <= MOST_INTERSECTED && docsWithAll(this.corpus, terms).length <= MOST_READ);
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

  /** Has a word count for only `share` of a word, if that is less than it does now. */
  lower(word: Word, share: number): void {
    if (share >= word.share) return;
    this.#byTerm.get(word.term)!.boost -= word.share - share;
    word.share = share;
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
    if (alternatives.length === 0) return undefined;
    const possible = alternatives.map(({ sequence: { terms } }) => terms.length > 1 && docsWithAll(corpus, terms));
    candidates.start(corpus.ids.capacity);
    let [base, share] = [0, 1];
    const offer = (doc: number, frequency: number): void => {
      if (frequency === 0) return;
      const place = candidates.enter(doc);
      candidates.scores[place] = Math.max(candidates.scores[place]!, base + share * formula.saturate(frequency, doc));
    };
    const offerPosting = (doc: number, shape: number): void => offer(doc, frequencies[shape]!);
    alternatives.forEach((alternative, i) => {
      base = alternative.base ?? 0;
      share = alternative.share ?? 1;
      const { sequence } = alternative;
      if (!possible[i]) corpus.visit(sequence.terms[0]!, offerPosting);
      else for (const doc of possible[i]) offer(doc, timesIn(corpus, doc, sequence, weights));
    });
    // A larger collection cannot say where its terms come in a row, so those matches are counted here alone.
    const single = corpus.outside && alternatives.flatMap(({ sequence: { terms } }) => (terms.length > 1 ? [] : terms));
    const count = Math.max(candidates.count, single ? corpus.frequencyOutside(single) : 0);
    if (count === 0) return undefined;
    const weight = weigh(corpus.idf(count));
    const { docs, scores } = candidates.sorted();
    for (let i = 0; i < docs.length; i++) scores[i]! *= weight;
    const clause = { label, docs, scores };
    this.clauses.push(clause);
    this.expansions.push({ alternatives, weight });
    this.#statistics.set(clause, { count, weight });
    for (const word of words) word.clauses.push(clause);
    return clause;
  }

  /** How many documents matched a clause from `addBestOf`. */
  countOf(clause: ScoredClause): number {
    return this.#statistics.get(clause)!.count;
  }

  /** A clause that is as good as `words` themselves. `add` makes it, once however often a query repeats `key`. */
  standIn(key: string, words: readonly Word[], add: () => ScoredClause | undefined): ScoredClause | undefined {
    const earlier = this.#standIns.get(key);
    const { clause, uses } = earlier ?? { clause: add(), uses: [] as (readonly Word[])[] };
    if (!earlier) this.#standIns.set(key, { clause, uses });
    else if (clause) for (const word of words) word.clauses.push(clause);
    uses.push(words);
    return clause;
  }

  /** Counts each stand-in as often as it was used, and gives its statistics to the words that the index lacks. */
  finish(): void {
    for (const { clause, uses } of this.#standIns.values()) {
      if (!clause) continue;
      if (uses.length > 1) clause.scores = clause.scores.map((score) => score * uses.length);
      const { count, weight } = this.#statistics.get(clause)!;
      for (const words of uses) {
        for (const word of words) {
          if (word.frequency === 0 && !word.stop) [word.frequency, word.idf] = [count, weight / words.length];
        }
      }
    }
  }

  /** Adds one score to each of some documents, which are ascending. */
  addFlat(label: string, docs: readonly number[], score: number): void {
    if (docs.length === 0) return;
    this.clauses.push({ label, docs: Int32Array.from(docs), scores: new Float64Array(docs.length).fill(score) });
  }

  /** Gives the documents that hold `term` one fixed score in a clause that stands in for it. With 0 they leave it. */
  override(clause: ScoredClause, term: number, score: number): void {
    const holders = this.searched(term);
    const docs = new Int32Array(clause.docs.length + holders.length);
    const scores = new Float64Array(docs.length);
    let count = 0;
    for (let i = 0, next = 0; i < clause.docs.length || next < holders.length;) {
      const own = i < clause.docs.length ? clause.docs[i]! : Infinity;
      const held = next < holders.length && holders[next]! <= own;
      docs[count] = held ? holders[next++]! : own;
      scores[count] = held ? score : clause.scores[i]!;
      if (docs[count] === own) i++;
      if (scores[count]! > 0) count++;
    }
    [clause.docs, clause.scores] = [docs.slice(0, count), scores.slice(0, count)];
  }

  /** The documents that have a term in a field that is being searched, ascending. */
  searched(term: number): number[] {
    const [docs, { frequencies }]: [number[], Formula['weighting']] = [[], this.formula.weighting];
    this.corpus.visit(term, (doc, shape) => frequencies[shape]! > 0 && docs.push(doc));
    return docs;
  }
}

export const termAlone = (term: number, share = 1): Alternative => ({ sequence: { terms: [term] }, share });

export const inOrder = (words: readonly Word[]): Alternative => ({
  sequence: { terms: words.map(({ term }) => term) },
});
