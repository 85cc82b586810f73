import {
  type Cancellable,
  checkBatch,
  checkDocument,
  checkId,
  type Document,
  type DocumentInput,
  type Filter,
  invalidOption,
  type Metadata,
  markDates,
  parseNarrowingFilter,
  reviveDates,
  type SourceUpdate,
  type WriteResult,
} from '@hybrid/core';
import type {
  CompleteOptions,
  Completion,
  DocumentPage,
  IndexStatus,
  ListOptions,
  Patch,
  SearchOptions,
  SearchResult,
  SimilarOptions,
} from '@hybrid/search';
import type { Connection, Message } from './connection.ts';
import { checkFilters, sendable } from './json.ts';

export interface RemoteStatus extends Omit<IndexStatus, 'sources'> {
  /** Absent within a scope. */
  sources?: number;
  /** The model that the server embeds this index with. */
  embedder?: string;
}

export interface UploadOptions extends Cancellable {
  /** Added to the metadata of each document. */
  metadata?: Metadata;
  /** Which columns of a table play which part. */
  columns?: { id?: string | false; title?: string | false; text?: readonly string[]; vector?: string | false };
  /** Of text that is not UTF-8, such as `windows-1252`. */
  encoding?: string;
}

export interface UploadResult extends WriteResult {
  /** Choices that were made for you, such as a table's id column. */
  notes: string[];
}

/** The documents of an index on a server. Each call is the library's call of the same name. */
export class RemoteView<M extends object = Metadata> {
  readonly #connection: Connection;
  readonly #path: string;
  readonly #scope: object | undefined;

  /** @internal Views come from `HybridClient.index` and `scope`. */
  constructor(connection: Connection, path: string, scope?: object) {
    this.#connection = connection;
    this.#path = path;
    this.#scope = scope;
  }

  /** Narrows what this client asks for. To bind someone else, give them a key with a filter. */
  scope(filter: Filter<M>): RemoteView<M> {
    parseNarrowingFilter(filter, 'a scope');
    return new RemoteView(this.#connection, this.#path, this.#scope ? { $and: [this.#scope, filter] } : filter);
  }

  /** The server reranks only when `rerank` asks for it. */
  async search(query: string, { signal, ...options }: SearchOptions<M> = {}): Promise<SearchResult<M>> {
    checkFilters(options);
    return reviveDates(await this.#call<SearchResult<M>>('POST', '/search', { json: { ...options, query }, signal }));
  }

  async similar(id: string, { signal, ...options }: SimilarOptions<M> = {}): Promise<SearchResult<M>> {
    checkFilters(options);
    return reviveDates(await this.#call<SearchResult<M>>('POST', '/similar', { json: { ...options, id }, signal }));
  }

  async complete(text: string, { signal, ...options }: CompleteOptions<M> & Cancellable = {}): Promise<Completion[]> {
    checkFilters(options);
    const message = { query: { ...options, query: text }, signal };
    return (await this.#call<{ completions: Completion[] }>('GET', '/completions', message)).completions;
  }

  async get(id: string, { signal }: Cancellable = {}): Promise<Document<M> | undefined> {
    checkId(id);
    // By a filter, since a path cannot hold the id "..", and a 404 could as well mean a missing index.
    const { documents } = await this.list({ filter: { $id: id } as Filter<M>, signal });
    return documents.find((document) => document.id === id);
  }

  async list({ signal, ...query }: ListOptions<M> & Cancellable = {}): Promise<DocumentPage<M>> {
    checkFilters(query);
    const page = await this.#call<DocumentPage<M>>('GET', '/documents', { query, signal });
    return { ...page, documents: page.documents.map(reviveDates) };
  }

  async status({ signal }: Cancellable = {}): Promise<RemoteStatus> {
    return this.#call('GET', '', { signal });
  }

  /** All or nothing, in one request of up to 64 MB. */
  async upsert(documents: Iterable<DocumentInput<M>>, { signal }: Cancellable = {}): Promise<WriteResult> {
    return this.#call('POST', '/documents', { json: sendable(documents), signal });
  }

  patch(id: string, metadata: Patch<M>['metadata'], options?: Cancellable): Promise<WriteResult>;
  patch(patches: Iterable<Patch<M>>, options?: Cancellable): Promise<WriteResult>;
  async patch(first: string | Iterable<Patch<M>>, second?: object, third?: object): Promise<WriteResult> {
    const [patches, options] = typeof first === 'string' ? [[{ id: first, metadata: second }], third] : [first, second];
    checkBatch('patches', patches);
    const json = Array.from(patches as Iterable<Patch>, (patch) => {
      checkDocument({ ...patch, text: '' });
      return markDates(patch);
    });
    return this.#call('PATCH', '/documents', { json, signal: (options as Cancellable | undefined)?.signal });
  }

  async delete(ids: Iterable<string>, { signal }: Cancellable = {}): Promise<WriteResult> {
    checkBatch('ids', ids);
    return this.#call('POST', '/delete', { json: { ids: [...ids] }, signal });
  }

  async deleteWhere(filter: Filter<M>, { signal }: Cancellable = {}): Promise<WriteResult> {
    parseNarrowingFilter(filter, 'deleting');
    return this.#call('POST', '/delete', { json: { filter }, signal });
  }

  /** With no documents, it removes the source. */
  replaceSource(source: string, documents: SourceUpdate<M>['documents'], options?: Cancellable): Promise<WriteResult> {
    return this.replaceSources([{ source, documents }], options);
  }

  async replaceSources(updates: Iterable<SourceUpdate<M>>, { signal }: Cancellable = {}): Promise<WriteResult> {
    checkBatch('source updates', updates);
    const json: object[] = [];
    for (const update of updates) {
      const documents: DocumentInput<M>[] = [];
      for await (const document of update.documents) documents.push(document);
      json.push({ source: update.source, fingerprint: update.fingerprint, documents: sendable(documents) });
    }
    return this.#call('POST', '/sources', { json, signal });
  }

  /** Has the server read a file, and makes it the whole content of `source`, whose extension gives the format. */
  async upload(
    source: string,
    file: Blob | Uint8Array | ArrayBuffer | string,
    { signal, ...options }: UploadOptions = {},
  ): Promise<UploadResult> {
    // `fetch` would send anything else as its name, such as "[object Object]".
    const isFile =
      typeof file === 'string' || file instanceof Blob || file instanceof ArrayBuffer || ArrayBuffer.isView(file);
    if (!isFile) throw invalidOption('The file', file, 'a Blob, bytes or a string');
    return this.#call('POST', '/files', { query: { ...options, source }, bytes: file as BodyInit, signal });
  }

  #call<T>(method: string, path: string, message: Message): Promise<T> {
    const query = { ...message.query, scope: this.#scope };
    return this.#connection.call(method, this.#path + path, { ...message, query });
  }
}
