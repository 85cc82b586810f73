import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { type Access, authorize, EVERYTHING, type Grant } from '../access/keys.ts';
import { refuseOtherSites } from '../access/origins.ts';
import { SERVER_LIMITS } from '../limits.ts';
import type { Service } from '../service.ts';
import { type BodyKind, isJsonLines } from './bodies.ts';
import { type Failure, failureOf, levelOf } from './log.ts';
import { CALLER_LEFT, PROBLEM_TYPE, problemOf, Refusal, tooLarge } from './problem.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Every route of the API has it. The pages have none, and are public. */
    access?: Access;
    bodyKind?: BodyKind | undefined;
  }
  interface FastifyRequest {
    visit: Visit;
  }
}

/** What the hooks learn of one request. */
export interface Visit {
  started: number;
  grant?: Grant;
  leave?: (() => void) | undefined;
  /** When an MCP tool fails, the answer's own status is 200. */
  failure?: Failure;
}

/** What one batch of a streamed import is taken to hold in memory. */
const STREAM_BYTES = 8 * 2 ** 20;

export const isChange = (access: Access | undefined): boolean => access === 'write' || access === 'write-index';

export const shuttingDown = (): Refusal =>
  new Refusal(503, 'OVERLOADED', 'The server is shutting down.', 'Try again in a moment.');

/** Every request is checked and admitted before its body is read, and is counted and logged as it is answered. */
export function addLifecycle(app: FastifyInstance, service: Service): void {
  app.decorateRequest('visit');
  app.addHook('onRequest', (request, _reply, done) => {
    request.visit = { started: performance.now() };
    const isPublic = (request.routeOptions.config.access ?? 'public') === 'public';
    if (service.keyring.isEmpty) refuseOtherSites(request.headers, service.origins, isPublic);
    done();
  });
  // A later stage, so that a page that CORS lets in can read why it was refused.
  app.addHook('preParsing', (request, _reply, payload, done) => {
    admit(request, service);
    done(null, payload);
  });
  // Not when the connection closes: a caller who has left must not free the place of work that still waits.
  app.addHook('onSend', (request, reply, payload, done) => {
    request.visit.leave?.();
    request.visit.leave = undefined;
    reply.header('x-content-type-options', 'nosniff');
    if (service.closing.aborted) reply.header('connection', 'close');
    record(request, reply, service);
    done(null, payload);
  });
  app.setErrorHandler((error, request, reply) => {
    const problem = problemOf(reply.raw.destroyed ? callerLeft() : explained(error, request));
    request.visit.failure = failureOf(problem, error);
    if (problem.status === 401) reply.header('www-authenticate', 'Bearer');
    if (problem.status === 429 || problem.status === 503) reply.header('retry-after', 1);
    reply.code(problem.status).type(PROBLEM_TYPE).send(JSON.stringify(problem));
  });
}

const callerLeft = (): Refusal =>
  new Refusal(CALLER_LEFT, 'CLOSED', 'The caller left before the answer.', 'Call again.');

function explained(error: unknown, request: FastifyRequest): unknown {
  if (error instanceof RangeError && error.message === 'Invalid string length') {
    return new Refusal(400, 'LIMIT_EXCEEDED', 'The answer would be over 512 MB.', 'Lower `limit`.');
  }
  const { code } = Object(error) as { code?: string };
  if (code === 'FST_ERR_CTP_INVALID_MEDIA_TYPE' && request.routeOptions.config.bodyKind === 'json-or-lines') {
    const remedy = 'Send `Content-Type: application/json` with an array, or `application/x-ndjson` with JSON Lines.';
    return new Refusal(415, 'INVALID_OPTION', "The body's type is not one that this address takes.", remedy);
  }
  return code === 'FST_ERR_CTP_BODY_TOO_LARGE' ? tooLarge('The body', request.routeOptions.bodyLimit) : error;
}

function admit(request: FastifyRequest, { keyring, admissions, closing, readOnly }: Service): void {
  const { headers, visit, routeOptions } = request;
  const { access = 'public' } = routeOptions.config;
  if (access === 'public') return;
  visit.grant = keyring.isEmpty ? EVERYTHING : keyring.grantOf(headers.authorization);
  authorize(visit.grant, access, (request.params as { name?: string }).name);
  if (closing.aborted) throw shuttingDown();
  if (readOnly && isChange(access))
    throw new Refusal(403, 'READ_ONLY', 'The server is read-only.', 'Use one that is not.');
  // Metrics matter most under overload, and backups have a bound of their own.
  if (access === 'server') return;
  const announced = headers['transfer-encoding'] ? Infinity : Number(headers['content-length'] ?? 0);
  const most = isJsonLines(request) ? STREAM_BYTES : SERVER_LIMITS.bodyBytes;
  const bytes = Math.min(announced, most, routeOptions.bodyLimit);
  visit.leave = admissions[isChange(access) ? 'writes' : 'reads'].enter(bytes);
}

function record(request: FastifyRequest, { statusCode: status }: FastifyReply, service: Service): void {
  const { method, visit } = request;
  const { url: route = 'unknown', config } = request.routeOptions;
  const ms = performance.now() - visit.started;
  service.metrics.countRequest(method, route, status, ms);
  if (!service.log) return;
  const { name = '' } = (request.params ?? {}) as { name?: string };
  service.log({
    level: levelOf(visit.failure?.status ?? status, isChange(config.access)),
    method,
    route,
    index: service.catalog.opened.has(name) ? name : undefined,
    keyName: visit.grant?.name,
    status,
    ms: Math.round(ms * 100) / 100,
    code: visit.failure?.code,
    stack: visit.failure?.stack,
  });
}
