import { type Cancellable, checkKeys, HybridError, invalidOption, messageOf } from '@hybrid/core';
import { errorOf, ServerError } from './errors.ts';
import { toJson } from './json.ts';

export interface ClientOptions {
  /** Where the server is, such as `http://127.0.0.1:7707`. It may end in a path. */
  url: string | URL;
  key?: string | undefined;
  /** Takes the place of the global `fetch`, to add headers or retries. */
  fetch?: typeof fetch | undefined;
}

export interface Message extends Cancellable {
  query?: object;
  json?: unknown;
  bytes?: BodyInit;
}

export class Connection {
  readonly #base: string;
  readonly #headers: Record<string, string>;
  readonly #fetch: typeof fetch | undefined;

  constructor(options: ClientOptions) {
    checkKeys("the client's options", options, ['url', 'key', 'fetch']);
    const { url, key } = options;
    if (!/^https?:\/\/[^?#@]+$/i.test(String(url)))
      throw invalidOption('url', url, 'one such as "http://127.0.0.1:7707"');
    if (key !== undefined && !/^[\x21-\x7e]+$/.test(key)) {
      throw new HybridError('INVALID_OPTION', 'The key is empty, or holds what no key can.', 'Copy it again.');
    }
    this.#base = String(url).replace(/\/$/, '');
    this.#headers = key === undefined ? {} : { authorization: `Bearer ${key}` };
    this.#fetch = options.fetch;
  }

  /** Resolves only with a success. */
  async send(method: string, path: string, { query = {}, json, bytes, signal }: Message = {}): Promise<Response> {
    const given = Object.entries(query).filter(([, value]) => value !== undefined);
    const parameters = given.map(([name, value]) => [name, typeof value === 'string' ? value : toJson(value)]);
    const address = this.#base + path + (given.length > 0 ? `?${new URLSearchParams(parameters)}` : '');
    const body = json === undefined ? bytes : toJson(json);
    const type = json === undefined ? 'application/octet-stream' : 'application/json';
    const headers = { ...this.#headers, ...(body !== undefined && { 'content-type': type }) };
    const response = await this.#reach(signal, () =>
      (this.#fetch ?? fetch)(address, { method, headers, body, signal }),
    );
    if (!response.ok) throw await errorOf(response);
    return response;
  }

  async call<T>(method: string, path: string, message: Message = {}): Promise<T> {
    const response = await this.send(method, path, message);
    return this.#reach(message.signal, () => response.json());
  }

  async #reach<T>(signal: AbortSignal | undefined, step: () => Promise<T>): Promise<T> {
    try {
      return await step();
    } catch (cause) {
      signal?.throwIfAborted();
      const message = `No answer came from ${this.#base} (${messageOf(cause)}). Check that the server is running.`;
      throw new ServerError('UNREACHABLE', message, { cause });
    }
  }
}
