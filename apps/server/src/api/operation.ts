import type { ErrorCode } from '@hybrid/core';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Access } from '../access/keys.ts';
import { type BodyKind, isJsonLines } from '../http/bodies.ts';
import { isChange } from '../http/lifecycle.ts';
import { SERVER_LIMITS } from '../limits.ts';
import { parametersReader, parse } from '../schemas/parse.ts';
import { filter } from '../schemas/values.ts';
import type { Service } from '../service.ts';
import { Call } from './call.ts';

/** One route. Its schemas check the request, type the handler and make the OpenAPI file. */
export interface Operation<Query = unknown, Body = unknown, Result = unknown> {
  id: string;
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  summary: string;
  description?: string;
  access: Access;
  /** It takes the `scope` parameter. */
  scoped?: boolean;
  query?: z.ZodType<Query>;
  body?: z.ZodType<Body>;
  bodyKind?: BodyKind;
  /** The code for a body that does not fit. */
  bodyCode?: ErrorCode;
  /** A schema for JSON, or the media type of anything else. */
  result: z.ZodType<Result> | string;
  /** It answers 201 when it has made something new. */
  creates?: boolean;
  handle(call: Call, input: { query: Query; body: Body }): Promise<NoInfer<Result>>;
}

export function operation<Query, Body, Result>(definition: Operation<Query, Body, Result>): Operation {
  return definition;
}

const scope = filter.optional().meta({
  minProperties: 1,
  description: 'A filter. The call acts as if the index held only the documents that pass.',
});

/** All that an operation takes after the `?`. */
export function parametersOf({ query, scoped }: Operation): z.ZodType<Record<string, unknown>> {
  return z.strictObject({ ...(query as z.ZodObject | undefined)?.shape, ...(scoped && { scope }) });
}

export function addOperation(app: FastifyInstance, operation: Operation, service: Service): void {
  const { method, path, access, bodyKind, bodyCode, result } = operation;
  const readParameters = parametersReader(parametersOf(operation));
  app.route({
    method,
    url: path,
    config: { access, bodyKind },
    bodyLimit: isChange(access) ? SERVER_LIMITS.bodyBytes : SERVER_LIMITS.readBodyBytes,
    async handler(request, reply) {
      const { scope, ...query } = readParameters(request.query as Record<string, unknown>);
      const isParsed = operation.body && !isJsonLines(request);
      const body = isParsed ? parse(operation.body!, request.body, 'The body', bodyCode) : request.body;
      const answer = await operation.handle(new Call(request, reply, service, scope), { query, body });
      if (typeof result === 'string') reply.type(result);
      return answer;
    },
  });
}
