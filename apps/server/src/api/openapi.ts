import { z } from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import type { Access } from '../access/keys.ts';
import { JSON_LINES } from '../http/bodies.ts';
import { PROBLEM_TYPE } from '../http/problem.ts';
import { INDEX_NAME } from '../indexes/catalog.ts';
import { problem } from '../schemas/results.ts';
import { id } from '../schemas/values.ts';
import { type Operation, parametersOf } from './operation.ts';

type JsonSchema = z.core.JSONSchema.JSONSchema;

const NEEDS: Record<Access, string> = {
  public: 'Needs no key.',
  read: 'Takes any key.',
  write: 'Needs an admin key.',
  'read-index': 'Needs a key with no filter.',
  'write-index': 'Needs an admin key with no filter.',
  server: 'Needs an admin key with no index and no filter.',
};

const IN_PATH: Record<string, z.ZodType> = {
  name: z
    .string()
    .regex(INDEX_NAME)
    .meta({ examples: ['default'] }),
  id: id.describe('Percent-encoded.'),
};

const SIMPLE_TYPES: unknown[] = ['string', 'number', 'integer', 'boolean'];

/** The OpenAPI 3.1 description of `operations`. */
export function openapiOf(operations: readonly (Operation & { tag: string })[], hasKeys: boolean): object {
  const schemas: Record<string, JsonSchema> = {};
  const convert = (schema: z.ZodType): JsonSchema => {
    // Wrapped, so that a named schema is a reference also at the top.
    const json = JSON.stringify(z.toJSONSchema(z.array(schema), { io: 'input' }));
    const { items, $defs } = JSON.parse(json.replaceAll('#/$defs/', '#/components/schemas/'));
    Object.assign(schemas, $defs);
    return items;
  };
  const paths: Record<string, Record<string, object>> = {};
  for (const operation of operations) {
    const { id, tag, method, path, summary, description = '', access, result, creates } = operation;
    const content = typeof result === 'string' ? { [result]: {} } : { 'application/json': { schema: convert(result) } };
    const key = path.replace(/:(\w+)/g, '{$1}');
    paths[key] ??= {};
    paths[key][method.toLowerCase()] = {
      operationId: id,
      tags: [tag],
      summary,
      description: `${description} ${NEEDS[access]}`.trim(),
      security: hasKeys && access !== 'public' ? [{ key: [] }] : [],
      parameters: parameters(operation, convert),
      requestBody: requestBody(operation, convert),
      responses: {
        200: { description: 'Done.', content },
        ...(creates && { 201: { description: 'Created.', content } }),
        default: { description: 'What went wrong.', content: { [PROBLEM_TYPE]: { schema: convert(problem) } } },
      },
    };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Hybrid', version: manifest.version, description: 'Search by keyword and by meaning.' },
    paths,
    components: { schemas, securitySchemes: { key: { type: 'http', scheme: 'bearer' } } },
  };
}

function parameters(operation: Operation, convert: (schema: z.ZodType) => JsonSchema): object[] {
  const inPath = [...operation.path.matchAll(/:(\w+)/g)].map(([, name]) => {
    const schema = convert(IN_PATH[name!]!);
    return { name, in: 'path', required: true, schema, example: schema.examples?.[0] };
  });
  const { properties = {}, required = [] } = convert(parametersOf(operation));
  const inQuery = Object.entries(properties as Record<string, JsonSchema>).map(([name, schema]) => ({
    name,
    in: 'query',
    description: schema.description,
    required: required.includes(name),
    ...(SIMPLE_TYPES.includes(schema.type) ? { schema } : { content: { 'application/json': { schema } } }),
  }));
  return [...inPath, ...inQuery];
}

function requestBody({ body, bodyKind }: Operation, convert: (schema: z.ZodType) => JsonSchema): object | undefined {
  if (bodyKind === 'bytes')
    return {
      required: true,
      content: { 'application/octet-stream': { schema: { type: 'string', format: 'binary', minLength: 1 } } },
    };
  if (!body) return undefined;
  return {
    required: !body.safeParse(undefined).success,
    content: {
      'application/json': { schema: convert(body) },
      ...(bodyKind === 'json-or-lines' && Object.fromEntries(JSON_LINES.map((type) => [type, {}]))),
    },
  };
}
