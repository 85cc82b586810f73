import type { Vector } from './document.ts';
import type { Cancellable } from './models.ts';

/** `auto` routes each query, `hybrid` runs both legs with fixed weights, and the others run one leg. */
export type Method = 'auto' | 'hybrid' | 'bm25' | 'vector';

export const METHODS: readonly Method[] = ['auto', 'hybrid', 'bm25', 'vector'];

export type Normalization = 'min-max' | 'max' | 'z-score';

export type Weights = readonly [bm25: number, vector: number];

export type Fusion =
  | { type: 'rrf'; k?: number; weights?: Weights }
  /** `alpha` is the vector share. Without `normalize`, scores are scaled as `docs/ranking.md` describes. */
  | { type: 'blend'; alpha?: number; normalize?: Normalization };

/** What tuning finds. An index takes them as its defaults, and a search as options. */
export interface RankingSettings {
  method?: Method;
  fusion?: Fusion;
  k1?: number;
  b?: number;
}

export interface Scored {
  id: string;
  score: number;
}

/** One addend of a score. When it has `parts`, their values add up to its own. */
export interface ScorePart {
  label: string;
  value: number;
  /** The figures that the value was worked out from, such as `idf` or `weight`. */
  inputs?: Record<string, number>;
  parts?: ScorePart[];
}

/** What evaluation and tuning need from an index. */
export interface Searchable {
  search(
    query: string,
    options: RankingSettings & Cancellable & { limit: number; vector?: Vector },
  ): Promise<{ hits: readonly Scored[] }>;
}
