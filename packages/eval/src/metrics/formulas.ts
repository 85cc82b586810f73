/**
 * One query's metric as trec_eval defines it. `gains` are the grades of the hits down to the cutoff, with 0 for an
 * irrelevant one. `ideal` are the grades of all relevant documents, highest first, and there is at least one.
 */
type Formula = (gains: number[], ideal: number[], cutoff: number) => number;

export type Measure = 'ndcg' | 'precision' | 'recall' | 'mrr' | 'map';

const found = (gains: number[]): number => gains.filter((gain) => gain > 0).length;

/** Järvelin and Kekäläinen, 2002. The gain is the grade itself, and not the 2^grade - 1 of some toolkits. */
const discountedGain = (gains: number[]): number => gains.reduce((sum, gain, i) => sum + gain / Math.log2(i + 2), 0);

export const FORMULAS: Record<Measure, { label: string; formula: Formula }> = {
  ndcg: {
    label: 'nDCG',
    formula: (gains, ideal, cutoff) => discountedGain(gains) / discountedGain(ideal.slice(0, cutoff)),
  },
  precision: {
    label: 'P',
    // A list that ends before the cutoff counts as filled with irrelevant hits.
    formula: (gains, _, cutoff) => found(gains) / (Number.isFinite(cutoff) ? cutoff : gains.length || 1),
  },
  recall: {
    label: 'Recall',
    formula: (gains, ideal) => found(gains) / ideal.length,
  },
  mrr: {
    label: 'MRR',
    formula(gains) {
      const first = gains.findIndex((gain) => gain > 0);
      return first < 0 ? 0 : 1 / (first + 1);
    },
  },
  map: {
    label: 'MAP',
    // The divisor counts every relevant document, also when there are more than the cutoff could hold.
    formula(gains, ideal) {
      let seen = 0;
      return gains.reduce((sum, gain, i) => (gain > 0 ? sum + ++seen / (i + 1) : sum), 0) / ideal.length;
    },
  },
};
