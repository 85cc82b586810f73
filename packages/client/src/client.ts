import { type Cancellable, invalidOption, type Metadata } from '@hybrid/core';
import type { ChosenSettings } from '@hybrid/search';
import { type ClientOptions, Connection } from './connection.ts';
import { RemoteIndex } from './remote-index.ts';

/** A Hybrid server. It holds no connection, so there is nothing to close. */
export class HybridClient {
  readonly #connection: Connection;

  constructor(options: ClientOptions) {
    this.#connection = new Connection(options);
  }

  /** Sends nothing until it is used. */
  index<M extends object = Metadata>(name = 'default'): RemoteIndex<M> {
    return new RemoteIndex(this.#connection, pathOf(name));
  }

  /** The names of the indexes that the key reaches. */
  async indexes({ signal }: Cancellable = {}): Promise<string[]> {
    return (await this.#connection.call<{ indexes: string[] }>('GET', '/indexes', { signal })).indexes;
  }

  /** An index that is already there keeps its documents, and takes the settings. */
  async createIndex<M extends object = Metadata>(name: string, settings: ChosenSettings = {}): Promise<RemoteIndex<M>> {
    await this.#connection.call('PUT', pathOf(name), { json: settings });
    return this.index(name);
  }

  async dropIndex(name: string): Promise<void> {
    await this.#connection.call('DELETE', pathOf(name));
  }
}

function pathOf(name: string): string {
  if (typeof name === 'string' && /^[\w-]+$/.test(name)) return `/indexes/${name}`;
  throw invalidOption("An index's name", name, 'small letters, digits, "-" and "_"');
}
