import {
  allOf,
  type Cancellable,
  type Condition,
  checkChoice,
  checkId,
  checkKeys,
  checkNumber,
  checkPage,
  checkQuery,
  type Document,
  type DocumentInput,
  type Filter,
  invalidOption,
  LIMITS,
  type Metadata,
  parseFilter,
  parseNarrowingFilter,
  type SourceUpdate,
  satisfies,
  type WriteResult,
} from '@hybrid/core';
import type { Completion, DocumentPage, SearchResult } from './api/results.ts';
import type { CompleteOptions, ListOptions, SearchOptions, SimilarOptions } from './api/search-options.ts';
import type { Stored } from './backend.ts';
import type { EmbeddingOptions } from './embedding/embedding-run.ts';
import type { Session } from './session.ts';
import type { BatchOptions } from './writes/batch.ts';
import { notFound, patch, remove, removeWhere, replaceSources, upsert } from './writes/operations.ts';
import { copyDocument } from './writes/values.ts';

/** A change to a document's metadata, as a JSON Merge Patch: objects are merged, and null removes a key. */
export interface Patch<M extends object = Metadata> {
  id: string;
  metadata: { [Key in keyof M]?: M[Key] | Partial<M[Key]> | null };
}

/** The documents of an index, or with `scope` some of them. Each write is all or nothing, and durable when it resolves. */
export class IndexView<M extends object = Metadata> {
  readonly #session: Session;
  readonly #scope: Condition | undefined;

  /** @internal Views come from `HybridIndex.open` and `scope`. */
  constructor(session: Session, scope?: Condition) {
    this.#session = session;
    this.#scope = scope;
  }

  /**
   * A view for one tenant. It reads and writes only the documents that pass `filter`, and ranks as if there were no
   * others, so nothing that it returns tells of them.
   */
  scope(filter: Filter<M>): IndexView<M> {
    return new IndexView(this.#session, allOf([this.#scope, parseNarrowingFilter(filter, 'a scope')]));
  }

  async search(query: string, options: SearchOptions<M> = {}): Promise<SearchResult<M>> {
    return this.#session.search(query, options as SearchOptions, this.#scope) as Promise<SearchResult<M>>;
  }

  /** The documents most like this one: by meaning if it has vectors, and otherwise by its words. */
  async similar(id: string, options: SimilarOptions<M> = {}): Promise<SearchResult<M>> {
    const stored = await this.#read(id);
    if (!stored) throw notFound(id);
    return this.#session.similar(stored, options as SearchOptions, this.#scope) as Promise<SearchResult<M>>;
  }

  /** Ways to finish the last word of `text`, commonest first. */
  async complete(text: string, options: CompleteOptions<M> = {}): Promise<Completion[]> {
    checkQuery(text);
    checkKeys('the options of complete', options, ['limit', 'filter']);
    return this.#session.backend.complete(
      text,
      checkPage(options.limit).limit,
      conditionOf(options.filter),
      this.#scope,
    );
  }

  async get(id: string): Promise<Document<M> | undefined> {
    const stored = await this.#read(id);
    return stored && (copyDocument(stored.document) as Document<M>);
  }

  /** A page of documents in the order of their ids. A cursor stays good through any writes. */
  async list(options: ListOptions<M> = {}): Promise<DocumentPage<M>> {
    checkKeys('the options of list', options, ['cursor', 'limit', 'filter', 'vectors']);
    const { cursor, vectors = false } = options;
    if (cursor !== undefined && typeof cursor !== 'string')
      throw invalidOption('cursor', cursor, 'that of the page before');
    checkChoice('vectors', vectors, [true, false]);
    const limit = checkNumber('limit', options.limit ?? 100, { min: 1, max: LIMITS.resultDepth, integer: true });
    const condition = allOf([this.#scope, conditionOf(options.filter)]);
    const ids = await this.#session.backend.list({ condition, cursor, limit: limit + 1 });
    const documents = (await this.#session.backend.read(ids.slice(0, limit))).flatMap((stored) => {
      if (!stored || (condition && !satisfies(stored.document, condition))) return [];
      const supplied = vectors && stored.embedding?.textHash === undefined ? stored.embedding?.pieces[0] : undefined;
      return {
        ...copyDocument(stored.document),
        ...(supplied && { vector: Array.from(supplied.vector) }),
      } as DocumentInput<M>;
    });
    return ids.length > limit ? { documents, cursor: ids[limit - 1]! } : { documents };
  }

  /** Adds documents, and replaces those with the same ids. Text that already has vectors is not embedded again. */
  async upsert(documents: Iterable<DocumentInput<M>>, options: EmbeddingOptions = {}): Promise<WriteResult> {
    return upsert(this.#session.backend, documents, this.#writing(options));
  }

  /** Changes metadata without touching the text or its vectors. */
  patch(id: string, metadata: Patch<M>['metadata'], options?: Cancellable): Promise<WriteResult>;
  patch(patches: Iterable<Patch<M>>, options?: Cancellable): Promise<WriteResult>;
  async patch(first: string | Iterable<Patch<M>>, second?: object, third?: object): Promise<WriteResult> {
    const [patches, options] = typeof first === 'string' ? [[{ id: first, metadata: second }], third] : [first, second];
    return patch(this.#session.backend, patches, this.#writing(options));
  }

  /** Ids that are not there are skipped. */
  async delete(ids: Iterable<string>, options: Cancellable = {}): Promise<WriteResult> {
    return remove(this.#session.backend, ids, this.#writing(options));
  }

  /** An empty filter is refused: it never means everything. */
  async deleteWhere(filter: Filter<M>, options: Cancellable = {}): Promise<WriteResult> {
    return removeWhere(this.#session.backend, parseNarrowingFilter(filter, 'deleting'), this.#writing(options));
  }

  /** Makes `documents` the whole content of one source, so that a shortened article leaves nothing stale. */
  async replaceSource(
    source: string,
    documents: SourceUpdate<M>['documents'],
    options?: EmbeddingOptions,
  ): Promise<WriteResult> {
    return this.replaceSources([{ source, documents }], options);
  }

  async replaceSources(updates: Iterable<SourceUpdate<M>>, options: EmbeddingOptions = {}): Promise<WriteResult> {
    return replaceSources(this.#session.backend, updates, this.#writing(options));
  }

  async #read(id: string): Promise<Stored | undefined> {
    checkId(id);
    const [stored] = await this.#session.backend.read([id]);
    return stored && (!this.#scope || satisfies(stored.document, this.#scope)) ? stored : undefined;
  }

  #writing(options: object = {}): BatchOptions {
    checkKeys('the options of a write', options, ['signal', 'onProgress']);
    return { ...options, scope: this.#scope };
  }
}

const conditionOf = (filter: unknown): Condition | undefined =>
  filter === undefined ? undefined : parseFilter(filter);
