import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import files from '@fastify/static';
import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';

/** Nothing comes from another host, nothing inline runs, and no other page may frame these. */
const POLICY =
  "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/** The search page at `/`, and the API's reference at `/docs`. Neither holds anything from an index. */
export async function pages(app: FastifyInstance, { openapi }: { openapi: object }): Promise<void> {
  app.addHook('onRequest', async (_request, reply) => {
    reply.header('content-security-policy', POLICY).header('referrer-policy', 'no-referrer');
  });
  await app.register(swagger, { mode: 'static', specification: { document: withoutSamples(openapi) as never } });
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    uiConfig: { layout: 'BaseLayout' },
    theme: { title: 'Hybrid API' },
  });
  await app.register(files, { root: dirname(createRequire(import.meta.url).resolve('@hybrid/demo/index.html')) });
}

/** Swagger UI sends a made-up value for each optional JSON parameter, unless it has a list of examples. */
function withoutSamples(openapi: object): object {
  const blank = (_key: string, value: { in?: string; content?: object } | null): unknown =>
    value?.in === 'query' && value.content ? { ...value, examples: {} } : value;
  return JSON.parse(JSON.stringify(openapi), blank);
}
