import type { Socket } from 'node:net';
import cors from '@fastify/cors';
import { type FastifyInstance, type FastifyReply, type FastifyRequest, fastify } from 'fastify';
import { openapiOf } from '../api/openapi.ts';
import { addOperation } from '../api/operation.ts';
import { OPERATIONS } from '../api/operations.ts';
import { SERVER_LIMITS } from '../limits.ts';
import { addMcp } from '../mcp/http.ts';
import type { Service } from '../service.ts';
import { readBodiesAs } from './bodies.ts';
import { addLifecycle } from './lifecycle.ts';
import { pages } from './pages.ts';
import { PROBLEM_TYPE, problemOf, Refusal, tooLarge } from './problem.ts';

export async function buildApp(service: Service): Promise<FastifyInstance> {
  const app = fastify({
    http: { maxHeaderSize: SERVER_LIMITS.headerBytes },
    routerOptions: { maxParamLength: SERVER_LIMITS.headerBytes },
    requestTimeout: SERVER_LIMITS.requestMs,
    return503OnClosing: false,
    clientErrorHandler: refuseMalformed,
    frameworkErrors(error, _request, reply: FastifyReply) {
      const problem = problemOf(error);
      reply.code(problem.status).type(PROBLEM_TYPE).send(JSON.stringify(problem));
    },
  });
  addLifecycle(app, service);
  app.setNotFoundHandler(refuseUnknown);
  // An unknown address is answered as such, whatever is wrong with its body.
  app.addHook('preParsing', (request, reply, payload, done) =>
    request.is404 ? refuseUnknown(request, reply) : done(null, payload),
  );
  if (service.origins.length > 0) {
    await app.register(cors, {
      origin: [...service.origins],
      methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
      exposedHeaders: ['retry-after'],
      strictPreflight: false,
      maxAge: 600,
    });
  }
  for (const kind of ['json', 'json-or-lines', 'bytes'] as const) {
    await app.register(async (routes) => {
      readBodiesAs(routes, kind);
      for (const operation of OPERATIONS)
        if ((operation.bodyKind ?? 'json') === kind) addOperation(routes, operation, service);
      if (kind === 'json') addMcp(routes, service);
    });
  }
  const openapi = openapiOf(OPERATIONS, !service.keyring.isEmpty);
  app.get('/openapi.json', async () => openapi);
  await app.register(pages, { openapi });
  return app;
}

function refuseUnknown({ url, method }: FastifyRequest, reply: FastifyReply): never {
  const path = url.split('?', 1)[0]!;
  const matching = OPERATIONS.filter((operation) =>
    new RegExp(`^${operation.path.replace(/:\w+/g, '[^/]+')}$`).test(path),
  );
  if (matching.length === 0) throw new Refusal(404, 'NOT_FOUND', 'There is nothing at this address.', 'See /docs.');
  const allowed = matching.map((operation) => operation.method).join(', ');
  reply.header('allow', allowed);
  throw new Refusal(405, 'UNSUPPORTED', `This address does not take ${method}.`, `Use ${allowed}.`);
}

/** Answers what never became a request. */
function refuseMalformed({ code }: NodeJS.ErrnoException, socket: Socket): void {
  const { body } =
    code === 'HPE_HEADER_OVERFLOW'
      ? tooLarge('The address with its headers', SERVER_LIMITS.headerBytes)
      : code === 'ERR_HTTP_REQUEST_TIMEOUT'
        ? new Refusal(408, 'LIMIT_EXCEEDED', 'The request took too long to arrive.', 'Send it in smaller parts.')
        : new Refusal(400, 'INVALID_OPTION', 'The request is not valid HTTP.', 'Percent-encode its address.');
  const json = JSON.stringify(body);
  const head = `HTTP/1.1 ${body.status} ${body.title}\r\nconnection: close\r\ncontent-type: ${PROBLEM_TYPE}`;
  if (socket.writable) socket.write(`${head}\r\ncontent-length: ${Buffer.byteLength(json)}\r\n\r\n${json}`);
  socket.destroy();
}
