import { checkLimit, type EngineCall, type Predicate, type SearchEngine } from '@hybrid/core';
import { all } from '../served/predicates.ts';

/** Each count is a query of its own to the engine. */
const MOST_COUNTS = 1000;

/**
 * Counts live documents within a scope, so that scores depend neither on shards, nor on deleted documents, nor on other
 * tenants, as an engine's own would. What is asked in one tick goes in one request.
 */
export class Statistics {
  readonly size: number;
  readonly averageLength: number;
  readonly #engine: SearchEngine;
  readonly #scope: Predicate | undefined;
  readonly #call: EngineCall;
  readonly #counts = new Map<string, Promise<number>>();
  #next: { predicates: Predicate[]; counts: Promise<number[]> } | undefined;

  constructor(
    engine: SearchEngine,
    scope: Predicate | undefined,
    call: EngineCall,
    totals: { documents: number; averageLength: number },
  ) {
    this.size = totals.documents;
    this.averageLength = totals.averageLength;
    this.#engine = engine;
    this.#scope = scope;
    this.#call = call;
  }

  count(predicate: Predicate): Promise<number> {
    const key = JSON.stringify(predicate);
    if (!this.#counts.has(key)) {
      this.#next ??= { predicates: [], counts: Promise.resolve().then(() => this.#send()) };
      const at = this.#next.predicates.push(all([predicate, this.#scope])!) - 1;
      this.#counts.set(
        key,
        this.#next.counts.then((counts) => counts[at]!),
      );
    }
    return this.#counts.get(key)!;
  }

  #send(): Promise<number[]> {
    const { predicates } = this.#next!;
    this.#next = undefined;
    checkLimit("The number of the query's distinct terms", predicates.length, MOST_COUNTS, 'Shorten it.');
    return this.#engine.count(predicates, this.#call);
  }
}
