// The ranking's constants. `docs/ranking.md` has the measurements behind them.

/** How many candidates each leg brings to the fusion. */
export const CANDIDATES = 100;

/** Boosts reach this deep into each leg. */
export const BOOSTED_CANDIDATES = 1000;

/** The 100th nearest document hardly ever makes the first page, so the vector leg may miss a few that far down. */
export const CANDIDATE_RECALL = 0.9;

/**
 * A hit missed on one page would shift the next, so pages past the candidates take the widest margins. An exact
 * search reads eight times as many vectors, and gave the same 500 hits for each of 100 questions.
 */
export const STABLE_RECALL: number = 1 - 1e-12;

/** The vector share of the `hybrid` method, which routes nothing. */
export const FIXED_VECTOR_SHARE = 0.55;

/** A keyword score is full marks only from this share of the query's idfs, so that one word in five stays weak. */
export const FULL_MARKS_SHARE = 0.8;

/** Below this share of the query's idfs, a keyword hit alone does not make an answer. */
export const GOOD_MATCH_SHARE = 0.5;

/** Cosines count from 0, or if that is higher, from this many times as far below the best as the last candidate is. */
export const COSINE_RANGE = 4;

/** A leg's weight is multiplied by 1 plus its factor times the lead of its first hit `over` the fifth, up to `most`. */
export const LEAD = { over: 5, keyword: 2, vector: 14, most: 0.35 } as const;

/** A hit closes `share` of the gap to its `count` nearest `among` the best, which count by their cosine to a `power`. */
export const NEIGHBOURS = { among: 30, count: 5, power: 3, share: 0.7 } as const;

/** A reranker reads `depth` hits, and each logit is worth `weight` times the best score. */
export const RERANK = { depth: 10, weight: 0.02 } as const;

/** How many hits are reordered for diversity. */
export const DIVERSIFIED = 100;

/** Sentence models give unrelated texts a cosine below this, unless all their vectors point much the same way. */
export const UNRELATED_COSINE = 0.3;

/** A vector hit is a relevant match if it is this far from the last of `among` hits toward the best. */
export const RELEVANT = { among: 300, share: 0.6 } as const;
