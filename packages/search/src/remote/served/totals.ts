import type { EngineCall, Predicate, SearchEngine } from '@hybrid/core';
import { all, hasMark, MARK } from './predicates.ts';

/** Summing lengths reads every document. From this many, a few writes change no score that anyone could see. */
const REUSE = { fromDocuments: 10_000, milliseconds: 60_000, scopes: 1000 };

export interface Counts {
  documents: number;
  embedded: number;
}

export async function countsOf(engine: SearchEngine, scope: Predicate | undefined, call: EngineCall): Promise<Counts> {
  const counted = [MARK.document, MARK.embedded].map((mark) => all([hasMark(mark), scope])!);
  const [documents, embedded] = await engine.count(counted, call);
  return { documents: documents!, embedded: embedded! };
}

/** The size of a scope, and the average length in it. */
export class Totals {
  readonly #engine: SearchEngine;
  readonly #averages = new Map<string, { averageLength: number; until: number }>();

  constructor(engine: SearchEngine) {
    this.#engine = engine;
  }

  async of(scope: Predicate | undefined, call: EngineCall): Promise<Counts & { averageLength: number }> {
    const where = all([hasMark(MARK.document), scope])!;
    const key = JSON.stringify(where);
    const known = this.#averages.get(key);
    const counting = countsOf(this.#engine, scope, call);
    if (known && known.until > Date.now()) return { ...(await counting), averageLength: known.averageLength };
    const [counts, sum] = await Promise.all([counting, this.#engine.sumLengths(where, call)]);
    const averageLength = sum / (counts.documents || 1);
    if (this.#averages.size === REUSE.scopes) this.#averages.clear();
    if (counts.documents >= REUSE.fromDocuments) {
      this.#averages.set(key, { averageLength, until: Date.now() + REUSE.milliseconds });
    }
    return { ...counts, averageLength };
  }
}
