import type { Condition, Embedder, Field, Reranker, Retrieval, ScorePart, Vector } from '@hybrid/core';
import type { Pattern } from '@hybrid/router';
import type { Hit } from '../api/results.ts';
import type { Plan } from '../request/plan.ts';

/** What an index lends to each of its searches. */
export interface Equipment {
  embedder: Embedder | undefined;
  reranker: Reranker | undefined;
  embedTimeout: number;
  patterns: readonly Pattern[];
  /** The checked form of each pattern's filter. */
  conditions: ReadonlyMap<object, Condition>;
}

/** A document on its way through the ranking. */
export interface Ranked {
  id: string;
  score: number;
  scores: Hit['scores'];
  /** With `explain`: the addends of `score` so far. */
  parts: ScorePart[] | undefined;
}

/** One search: what was asked, what it runs on, and what its stages have learnt. */
export class SearchRun {
  readonly plan: Plan;
  readonly retrieval: Retrieval;
  readonly equipment: Equipment;
  readonly fields: readonly Field[];
  readonly timings: Record<string, number> = {};
  /** The query's vector, once the vector leg has run. */
  vector: Vector | undefined;
  degraded: string | undefined;
  /** A write removed some of the hits before they were read. */
  overtaken = false;

  constructor(plan: Plan, retrieval: Retrieval, equipment: Equipment, fields: readonly Field[]) {
    this.plan = plan;
    this.retrieval = retrieval;
    this.equipment = equipment;
    this.fields = fields;
  }

  /** Adds the time that a stage takes to its name, if the search is to be explained. */
  timed<T>(name: string, stage: () => Promise<T>): Promise<T> {
    if (!this.plan.explain) return stage();
    const start = performance.now();
    return stage().finally(() => {
      this.timings[name] = (this.timings[name] ?? 0) + performance.now() - start;
    });
  }

  /** Under `auto`, a model that fails leaves the search degraded. Any other method was asked for by name, and throws. */
  async orDegrade<T>(asking: Promise<T>): Promise<T | undefined> {
    try {
      return await asking;
    } catch (error) {
      this.plan.request.signal?.throwIfAborted();
      if (this.plan.method !== 'auto') throw error;
      this.degraded = (error as Error).message;
      return undefined;
    }
  }

  entry(id: string, scores: Hit['scores']): Ranked {
    return { id, score: 0, scores, parts: this.plan.explain ? [] : undefined };
  }
}

/** The one way that a score changes, so an explanation always adds up. */
export function add(entry: Ranked, label: string, value: number, inputs?: Record<string, number>): void {
  entry.score += value;
  if (value !== 0) entry.parts?.push({ label, value, ...(inputs && { inputs }) });
}

export const idsOf = (entries: readonly { id: string }[]): string[] => entries.map(({ id }) => id);
