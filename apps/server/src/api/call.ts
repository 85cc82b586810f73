import type { Filter, IndexView } from '@hybrid/search';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Grant } from '../access/keys.ts';
import type { Served } from '../indexes/open-index.ts';
import { viewOf } from '../indexes/views.ts';
import type { Service } from '../service.ts';

/** One request, as an operation sees it. */
export class Call {
  readonly request: FastifyRequest;
  readonly reply: FastifyReply;
  readonly service: Service;
  readonly #scope: Filter | undefined;

  constructor(request: FastifyRequest, reply: FastifyReply, service: Service, scope?: unknown) {
    this.request = request;
    this.reply = reply;
    this.service = service;
    this.#scope = scope as Filter | undefined;
  }

  get params(): { name: string; id: string } {
    return this.request.params as { name: string; id: string };
  }

  get grant(): Grant {
    return this.request.visit.grant!;
  }

  /** The whole index, whatever the key's filter. */
  served(): Promise<Served> {
    return this.service.catalog.get(this.params.name);
  }

  get scopes(): (Filter | undefined)[] {
    return [this.grant.filter, this.#scope];
  }

  /** What the key's filter and the request's scope leave of the index. */
  async view(): Promise<IndexView> {
    return viewOf(await this.served(), ...this.scopes);
  }

  /** Has text that is JSON already stand for the result. */
  asJson<T>(json: string): T {
    this.reply.type('application/json; charset=utf-8');
    return json as T;
  }

  /** A signal that is aborted if the caller leaves before the answer. */
  untilLeft(): AbortSignal {
    const controller = new AbortController();
    const response = this.reply.raw;
    if (response.destroyed) controller.abort();
    else response.once('close', () => response.writableFinished || controller.abort());
    return controller.signal;
  }
}
