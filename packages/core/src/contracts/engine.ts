import { HybridError, quote } from '../errors.ts';
import type { Condition } from '../filters/condition.ts';
import type { Document, Vector } from './document.ts';
import type { Cancellable } from './models.ts';
import type { Embedding } from './store.ts';

/** What an engine keeps under a key and gives back unchanged: a document, or a note of the index's own. */
export interface EngineRecord {
  key: string;
  document?: Document | undefined;
  embedding?: Embedding | undefined;
  note?: string | undefined;
}

/** The start of a document's key. Its id follows. */
export const DOCUMENT_KEY = 'd:';

/** A record with all that a search engine finds it by. Terms and marks are any strings, and are compared whole. */
export interface IndexedRecord extends EngineRecord {
  /** What BM25 ranks by, with repeats. */
  terms: string[];
  /** What only predicates read. */
  marks: string[];
  /** Its length as the index's BM25 counts it. */
  length: number;
}

/** Every filter is reduced to this before a search engine sees it. No list is empty. */
export type Predicate =
  | { type: 'and' | 'or'; of: Predicate[] }
  | { type: 'not'; of: Predicate }
  | { type: 'any'; field: 'terms' | 'marks'; values: string[] };

export interface WeightedTerm {
  term: string;
  /** Multiplies the term's BM25 score. */
  boost: number;
}

export interface EngineCall extends Cancellable {
  /** Hears of an answer that lacks some shards. Without it, such an answer is an error. */
  onPartial?: ((cause: string) => void) | undefined;
}

export interface EngineQuery extends EngineCall {
  where: Predicate | undefined;
  /** At most `LIMITS.resultDepth`. */
  limit: number;
}

/** The reason for each key that was not written. */
export type Refusals = Map<string, string>;

/** A collection on a server. Each call times out, and is tried again while the server is away or busy. */
interface Collection<Written> {
  /** The product, for messages. */
  readonly name: string;
  readonly readOnly: boolean;
  /** Creates the collection if it is missing, and refuses one that Hybrid did not create. */
  open(): Promise<void>;
  close(): Promise<void>;
  /** Deletes the collection, if Hybrid created it. The engine must not be open. */
  drop(): Promise<void>;
  read(keys: readonly string[], call?: Cancellable): Promise<(EngineRecord | undefined)[]>;
  /** Each key comes once. What was not refused is durable, and is found by the next search. */
  write(put: readonly Written[], remove: readonly string[], call?: Cancellable): Promise<Refusals>;
}

/** Holds the documents and runs both legs. Searches give the best first, however many shards there are. */
export interface SearchEngine extends Collection<IndexedRecord> {
  readonly legs: 'both';
  /** In the order of keys, compared as UTF-16. */
  list(query: EngineQuery & { after?: string | undefined }): Promise<EngineRecord[]>;
  count(predicates: readonly Predicate[], call: EngineCall): Promise<number[]>;
  sumLengths(where: Predicate, call: EngineCall): Promise<number>;
  searchTerms(terms: readonly WeightedTerm[], query: EngineQuery): Promise<EngineRecord[]>;
  /** By the cosine of each record's best piece. The vector is not all zeros. */
  searchVector(vector: Vector, query: EngineQuery): Promise<EngineRecord[]>;
  /** The server's own hybrid query, with its own scores, if it has one. */
  searchBoth?:
    | ((terms: readonly string[], vector: Vector, query: EngineQuery) => Promise<{ key: string; score: number }[]>)
    | undefined;
}

/** Holds the documents and runs the vector leg. The keyword index is built beside it. */
export interface VectorEngine extends Collection<EngineRecord> {
  readonly legs: 'vector';
  /** Every record, a page at a time. */
  scan(): AsyncIterable<EngineRecord[]>;
  /**
   * The key of each of the nearest pieces. It applies as much of `condition` as it can: no document that meets it is
   * left out, and some that do not may be let in.
   */
  nearest(vector: Vector, query: Cancellable & { condition: Condition | undefined; limit: number }): Promise<string[]>;
}

export type Engine = SearchEngine | VectorEngine;

/** An engine refused some documents of a write. The others were written. */
export class PartialWriteError extends HybridError {
  readonly failures: readonly { id: string; reason: string }[];

  constructor(engine: string, failures: readonly { id: string; reason: string }[]) {
    const [{ id, reason }] = failures as [{ id: string; reason: string }];
    const problem = `${engine} refused ${failures.length} of the documents, first ${quote(id)}: ${reason}.`;
    super('STORE_FAILED', problem, "The error's `failures` lists them. Fix the cause and write them again.");
    this.failures = failures;
  }
}
