import { type Cancellable, HybridError } from '@hybrid/core';
import { Caller } from '../shared/caller.ts';
import type { Connection } from '../shared/options.ts';
import type { Dialect, Request } from './dialect.ts';

export interface Fault {
  type?: string;
  reason?: string;
  caused_by?: Fault;
  root_cause?: Fault[];
}

const AWAY = ['ConnectionError', 'NoLivingConnectionsError'];

export const statusOf = (error: unknown): number | undefined => (error as { statusCode?: number }).statusCode;

/** Whether an answer means that the request may work later. A node that has just left shows as a 500 of these types. */
export function isPassing(status: number | undefined, fault: Fault | undefined): boolean {
  const leaving = /node_(not_connected|disconnected|closed)|connect_transport|search_context_missing/;
  return [429, 502, 503, 504].includes(status!) || leaving.test(JSON.stringify(fault ?? ''));
}

export function reasonOf(fault: Fault): string {
  return fault.caused_by ? reasonOf(fault.caused_by) : (fault.reason ?? fault.type ?? 'no reason given');
}

/** The official client of either engine, under the caller's rules. */
export class Link {
  readonly caller: Caller;
  readonly #dialect: Dialect;
  #client: ReturnType<Dialect['connect']> | undefined;

  constructor(connection: Connection, dialect: Dialect) {
    this.#dialect = dialect;
    this.caller = new Caller(
      connection,
      (error) =>
        AWAY.includes(error.name) || isPassing(statusOf(error), (error as { body?: { error?: Fault } }).body?.error),
    );
  }

  open(): void {
    this.#client ??= this.#dialect.connect();
  }

  async close(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    await client?.close();
  }

  /** One try, for use within `caller.call`. */
  async once<T>(request: Request, signal: AbortSignal): Promise<T> {
    if (!this.#client) throw new HybridError('CLOSED', 'The engine is closed.', 'Open the index again.');
    return (await this.#client.request(request, signal)) as T;
  }

  send<T>(request: Request, call: Cancellable = {}): Promise<T> {
    return this.caller.call(call, (signal) => this.once<T>(request, signal));
  }
}
