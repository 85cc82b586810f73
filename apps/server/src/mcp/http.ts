import { createMcpHandler } from '@modelcontextprotocol/server';
import type { FastifyInstance } from 'fastify';
import { Call } from '../api/call.ts';
import { failureOf } from '../http/log.ts';
import { problemOf } from '../http/problem.ts';
import { SERVER_LIMITS } from '../limits.ts';
import type { Service } from '../service.ts';
import { mcpServerOf, type ToolWatcher } from './tools.ts';

/** There are no sessions: each request is answered alone, under its own key. */
export function addMcp(app: FastifyInstance, service: Service): void {
  app.route({
    method: ['GET', 'POST', 'DELETE'],
    url: '/mcp',
    config: { access: 'read' },
    bodyLimit: SERVER_LIMITS.readBodyBytes,
    async handler(request, reply) {
      const call = new Call(request, reply, service);
      const { method, body: parsedBody } = request;
      const headers = request.headers as Record<string, string>;
      const watcher: ToolWatcher = {
        failed(error) {
          request.visit.failure = failureOf(problemOf(error), error);
        },
        degraded: () => service.metrics.countDegraded(),
      };
      const handler = createMcpHandler(() => mcpServerOf(service.catalog, call.grant, watcher), {
        maxSubscriptions: 0,
      });
      try {
        const forwarded = new Request('http://localhost/mcp', { method, headers, signal: call.untilLeft() });
        const response = await handler.fetch(forwarded, { parsedBody });
        // Read whole, so that the request keeps its place among the reads until its tools have run.
        const body = Buffer.from(await response.arrayBuffer());
        reply.code(response.status).headers(Object.fromEntries(response.headers));
        return body;
      } finally {
        await handler.close();
      }
    },
  });
}
