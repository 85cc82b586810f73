import {
  BlockLost,
  type Condition,
  checkKeys,
  type Embedder,
  type Field,
  type Fields,
  parseFilter,
  resolveFields,
} from '@hybrid/core';
import type { SearchResult } from './api/results.ts';
import type { SearchOptions } from './api/search-options.ts';
import { type Backend, closedError, type Stored } from './backend.ts';
import { runSearch } from './ranking/pipeline.ts';
import { type Equipment, SearchRun } from './ranking/search-run.ts';
import { planSearch } from './request/plan.ts';

/** Enough of a document to say what it is about. */
const LIKENESS_CHARACTERS = 2000;

/** What an open index and all its views share. */
export class Session {
  #backend: Backend | undefined;
  readonly #equipment: Equipment;
  #fields: { given: Fields | undefined; resolved: Field[] } = { given: undefined, resolved: resolveFields() };

  constructor(backend: Backend, equipment: Equipment) {
    this.#backend = backend;
    this.#equipment = equipment;
  }

  /** Throws once the index is closed. */
  get backend(): Backend {
    if (!this.#backend) throw closedError();
    return this.#backend;
  }

  get embedder(): Embedder | undefined {
    return this.#equipment.embedder;
  }

  end(): void {
    this.#backend = undefined;
  }

  async search(query: string, options: SearchOptions, scope?: Condition, narrowing?: Condition): Promise<SearchResult> {
    const { backend } = this;
    const { settings } = backend;
    const plan = planSearch(query, options, settings, { scope, narrowing });
    plan.request.signal?.throwIfAborted();
    if (this.#fields.given !== settings.fields)
      this.#fields = { given: settings.fields, resolved: resolveFields(settings.fields) };
    const start = async (): Promise<SearchRun> =>
      new SearchRun(plan, await backend.retrieve(plan.request), this.#equipment, this.#fields.resolved);
    const answer = async (): Promise<SearchResult> => {
      const run = await start();
      const result = await runSearch(run);
      return run.overtaken ? runSearch(await start()) : result;
    };
    try {
      return await answer();
    } catch (error) {
      // The cache was replaced or is damaged, and the next start has whole indexes.
      if (error instanceof BlockLost) return answer();
      throw error;
    }
  }

  similar(
    { document, embedding }: Stored,
    options: SearchOptions,
    scope: Condition | undefined,
  ): Promise<SearchResult> {
    checkKeys('the options of similar', options, SIMILAR_OPTIONS);
    const others = parseFilter({ $id: { $ne: document.id } });
    const vectors = embedding?.pieces.map(({ vector }) => vector) ?? [];
    if (vectors.length === 0) {
      const words = `${document.title ?? ''}\n${document.text}`.slice(0, LIKENESS_CHARACTERS);
      return this.search(words, { ...options, method: 'bm25', rerank: false }, scope, others);
    }
    const mean = vectors[0]!.map((_, i) => vectors.reduce((sum, vector) => sum + vector[i]! / vectors.length, 0));
    return this.search('', { ...options, method: 'vector', vector: mean, rerank: false }, scope, others);
  }
}

const SIMILAR_OPTIONS =
  'limit offset filter exact recall minScore diversity boosts facets sort count groupBy highlight passages explain signal'.split(
    ' ',
  );
