import type { Scored, Span, Store, Vector, VectorLeg, VectorSearch } from '@hybrid/core';
import type { VectorTable } from '@hybrid/vectors';
import { CANDIDATE_RECALL, STABLE_RECALL } from '../ranking/tuning.ts';
import type { View } from './view.ts';

/** The built-in vector table as a vector leg. */
export class LocalVectorLeg implements VectorLeg {
  readonly size: number;
  readonly #view: View;
  readonly #store: Store;
  readonly #afterSearch: () => void;

  /** A table learns from its searches what is worth keeping in memory, and `afterSearch` gives it the time to act. */
  constructor(view: View, store: Store, afterSearch: () => void) {
    const { vectors } = view.indexes;
    const { scope } = view.now;
    this.#view = view;
    this.#store = store;
    this.#afterSearch = afterSearch;
    this.size = scope ? scope.clone().and(vectors.embedded).count() : vectors.count;
  }

  async search(vector: Vector, limit: number, options: VectorSearch = {}): Promise<Scored[]> {
    const table = await this.#table();
    if (!table) return [];
    const { now, indexes, request } = this.#view;
    const recall = request.vector.recall ?? (options.forFusion ? CANDIDATE_RECALL : undefined);
    const hits = table.search(vector, {
      exact: request.vector.exact,
      recall: options.stable ? Math.max(STABLE_RECALL, recall ?? 0) : recall,
      limit: Math.min(limit, table.size),
      filter: options.unfiltered ? now.eligible : now.admitted,
    });
    this.#afterSearch();
    return indexes.ids.named(hits);
  }

  async score(vector: Vector, ids: readonly string[]): Promise<ArrayLike<number>> {
    const table = await this.#table();
    return table ? this.#view.mapIds(ids, Number.NaN, (docs) => table.score(vector, docs)) : ids.map(() => Number.NaN);
  }

  async pieces(vector: Vector, id: string): Promise<(Span & { score: number })[]> {
    const table = await this.#table();
    const doc = this.#view.indexes.ids.numberOf(id);
    const embedding = this.#store.embedding(id);
    // A supplied vector stands for no particular stretch of the text.
    if (!table || doc === undefined || embedding?.textHash === undefined) return [];
    const scores = table.pieceScores(vector, doc);
    return embedding.pieces.map(({ start, end }, piece) => ({ start, end, score: scores[piece] || 0 }));
  }

  async similarities(ids: readonly string[]): Promise<ArrayLike<number>> {
    const table = await this.#table();
    const docs = ids.map((id) => this.#view.indexes.ids.numberOf(id));
    if (table && docs.every((doc) => doc !== undefined)) return table.similarities(Int32Array.from(docs));
    return new Float32Array(ids.length ** 2).fill(Number.NaN);
  }

  async #table(): Promise<VectorTable | undefined> {
    const { vectors } = this.#view.indexes;
    await vectors.load();
    return vectors.table;
  }
}
