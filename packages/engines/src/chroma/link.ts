import { AsyncLocalStorage } from 'node:async_hooks';
import type { Cancellable } from '@hybrid/core';
import type { ChromaClient, Collection, GetResult, Where, WhereDocument } from 'chromadb';
import { Caller } from '../shared/caller.ts';
import type { Connection } from '../shared/options.ts';

const AWAY = ['ChromaConnectionError', 'ChromaRateLimitError'];

/** Chroma Cloud returns no more at once. */
const PAGE = 300;

export interface Narrowing {
  where?: Where | undefined;
  whereDocument?: WhereDocument | undefined;
}

interface Transport {
  getConfig(): { fetch?: typeof fetch };
  setConfig(config: { fetch: typeof fetch }): void;
}

/**
 * Chroma's client takes no signal for a call, and a request that is only abandoned keeps its socket and the process
 * alive. So each call's signal is handed to the client's `fetch`. That is not public, and is left alone if it is gone.
 */
class AbortingCaller extends Caller {
  readonly #signals = new AsyncLocalStorage<AbortSignal>();

  constructor(connection: Connection, client: ChromaClient) {
    super(connection, ({ name, message }) => AWAY.includes(name) || /^50[234]\b/.test(message));
    const transport = (client as unknown as { apiClient?: Partial<Transport> }).apiClient;
    const send = transport?.getConfig?.().fetch;
    if (send)
      transport.setConfig?.({ fetch: (input, init) => send(input, { ...init, signal: this.#signals.getStore() }) });
  }

  override call<T>(call: Cancellable, request: (signal: AbortSignal) => Promise<T>): Promise<T> {
    return super.call(call, (signal) => this.#signals.run(signal, request, signal));
  }
}

/** The official client, under the caller's rules. */
export class Link {
  readonly connection: Connection;
  readonly client: ChromaClient;
  readonly caller: Caller;

  constructor(connection: Connection, client: ChromaClient) {
    this.connection = connection;
    this.client = client;
    this.caller = new AbortingCaller(connection, client);
  }

  find(name: string): Promise<Collection | undefined> {
    return this.caller.call({}, () =>
      this.client.getCollection({ name }).catch((error) => {
        if (error.name !== 'ChromaNotFoundError') throw error;
        return undefined;
      }),
    );
  }

  async *pages(collection: Collection, query: NonNullable<Parameters<Collection['get']>[0]>): AsyncIterable<GetResult> {
    for (let offset = 0; ; offset += PAGE) {
      const page = await this.caller.call({}, () => collection.get({ ...query, offset, limit: PAGE }));
      yield page;
      if (page.ids.length < PAGE) return;
    }
  }

  /** The ids of the nearest rows. */
  async nearest(
    collection: Collection,
    vector: number[],
    nResults: number,
    narrowing: Narrowing,
    call: Cancellable,
  ): Promise<string[]> {
    const query = { queryEmbeddings: [vector], nResults, include: [], ...narrowing };
    return (await this.caller.call(call, () => collection.query(query))).ids[0]!;
  }
}
