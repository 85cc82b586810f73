import type { Scored, Span, Vector, VectorLeg, VectorSearch } from '@hybrid/core';
import type { Stored } from '../backend.ts';
import type { Fetched } from './fetched.ts';
import { Stages } from './stages.ts';

/** Asks an engine for the ids of about `depth` near documents. Fewer mean that there are no more. */
export type FindNear = (vector: Vector, depth: number, options: VectorSearch) => Promise<string[]>;

/** The engine finds the candidates. Every score comes from the vectors that they bring, at no further request. */
export class RemoteVectorLeg implements VectorLeg {
  readonly size: number;
  readonly #fetched: Fetched;
  readonly #find: FindNear;
  #stages: Stages | undefined;

  constructor(size: number, fetched: Fetched, find: FindNear) {
    this.size = size;
    this.#fetched = fetched;
    this.#find = find;
  }

  async search(vector: Vector, limit: number, options: VectorSearch = {}): Promise<Scored[]> {
    if (this.size === 0 || dot(vector, vector) === 0) return [];
    const stage = async (depth: number) => {
      const ids = await this.#find(vector, depth, options);
      const scores = await this.score(vector, ids);
      const hits = ids.flatMap((id, i) => (Number.isNaN(scores[i]) ? [] : { id, score: scores[i]! }));
      return { hits, last: ids.length < depth };
    };
    if (options.unfiltered) return new Stages(stage).top(limit);
    this.#stages ??= new Stages(stage);
    return this.#stages.top(limit);
  }

  async score(vector: Vector, ids: readonly string[]): Promise<number[]> {
    const query = unit(vector);
    return (await this.#fetched.load(ids)).map((stored) => {
      const cosines = query ? unitsOf(stored).map((piece) => dot(query, piece)) : [];
      return cosines.length > 0 ? cosines.reduce((best, cosine) => Math.max(best, cosine)) : Number.NaN;
    });
  }

  async pieces(vector: Vector, id: string): Promise<(Span & { score: number })[]> {
    const [[stored], query] = [await this.#fetched.load([id]), unit(vector)];
    // A supplied vector stands for no particular stretch of the text.
    if (!query || stored?.embedding?.textHash === undefined) return [];
    return stored.embedding.pieces.map(({ start, end, vector: own }) => ({
      start,
      end,
      score: dot(query, unit(own) ?? own),
    }));
  }

  async similarities(ids: readonly string[]): Promise<ArrayLike<number>> {
    const means = (await this.#fetched.load(ids)).map((stored) => {
      const pieces = unitsOf(stored);
      return pieces[0] && unit(pieces.reduce((sum, piece) => sum.map((x, i) => x + piece[i]!)));
    });
    const table = new Float32Array(ids.length ** 2);
    means.forEach((a, row) => {
      for (let column = 0; column <= row; column++) {
        const b = means[column];
        table[row * ids.length + column] = table[column * ids.length + row] = a && b ? dot(a, b) : Number.NaN;
      }
    });
    return table;
  }
}

function dot(a: Vector, b: Vector): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}

/** Undefined for a vector of zeros, which is like nothing. */
function unit(vector: Vector): Float32Array | undefined {
  const length = Math.sqrt(dot(vector, vector));
  const scaled = new Float32Array(vector.length);
  for (let i = 0; i < scaled.length; i++) scaled[i] = vector[i]! / length;
  return length > 0 ? scaled : undefined;
}

function unitsOf(stored: Stored | undefined): Float32Array[] {
  return (stored?.embedding?.pieces ?? []).map(({ vector }) => unit(vector)).filter((vector) => vector !== undefined);
}
