// The ranking's constants. `docs/ranking.md` has the measurements behind them.

/** How many candidates each leg brings to the fusion. */
export const CANDIDATES = 100;

/** Boosts reach this deep into each leg. */
export const BOOSTED_CANDIDATES = 1000;

/** The 100th nearest document hardly ever makes the first page, so the vector leg may miss a few that far down. */
export const CANDIDATE_RECALL = 0.9;

/** The vector share of the `hybrid` method, which routes nothing. */
export const FIXED_VECTOR_SHARE = 0.55;

/** A keyword score is full marks only from this share of the query's idfs, so that one word in five stays weak. */
export const FULL_MATCH_SHARE = 0.6;

/** A hit takes `share` of its score from its `count` nearest among the best `among`. */
export const NEIGHBOURS = { among: 50, count: 5, share: 0.3 } as const;

/** A reranker reads `depth` hits, and each logit is worth `weight` times the best score. */
export const RERANK = { depth: 20, weight: 0.02 } as const;

/** How many hits are reordered for diversity. */
export const DIVERSIFIED = 100;

/** Sentence models give unrelated texts a cosine below this, unless all their vectors point much the same way. */
export const UNRELATED_COSINE = 0.3;

/** A vector hit is a relevant match if it is this far from the last of `among` hits toward the best. */
export const RELEVANT = { among: 1000, share: 0.6 } as const;
