import type { Cancellable, Metadata, Source, Synonyms } from '@hybrid/core';
import type { ChosenSettings } from '@hybrid/search';
import type { Connection } from './connection.ts';
import { RemoteView } from './remote-view.ts';

/** An index on a server, with the calls that concern it as a whole. */
export class RemoteIndex<M extends object = Metadata> extends RemoteView<M> {
  readonly #connection: Connection;
  readonly #path: string;

  /** @internal Indexes come from `HybridClient`. */
  constructor(connection: Connection, path: string) {
    super(connection, path);
    this.#connection = connection;
    this.#path = path;
  }

  async configure(settings: ChosenSettings): Promise<void> {
    await this.#connection.call('PATCH', this.#path, { json: settings });
  }

  setSynonyms(synonyms: Synonyms): Promise<void> {
    return this.configure({ synonyms });
  }

  /** Resolves once every document has its vectors, with how many the model read for this call. */
  async embedPending({ signal }: Cancellable = {}): Promise<number> {
    return (await this.#connection.call<{ embedded: number }>('POST', `${this.#path}/embed`, { signal })).embedded;
  }

  async sources({ signal }: Cancellable = {}): Promise<Source[]> {
    return (await this.#connection.call<{ sources: Source[] }>('GET', `${this.#path}/sources`, { signal })).sources;
  }

  async check({ signal }: Cancellable = {}): Promise<void> {
    await this.#connection.call('POST', `${this.#path}/check`, { signal });
  }

  /** The bytes of an index file, as of one moment. */
  async backup({ signal }: Cancellable = {}): Promise<ReadableStream<Uint8Array>> {
    return (await this.#connection.send('GET', `${this.#path}/backup`, { signal })).body!;
  }
}
