import { markDates } from '@hybrid/core';
import { z } from 'zod';
import { isJsonLines } from '../http/bodies.ts';
import { requireDocument } from '../indexes/views.ts';
import { document, patch, revived } from '../schemas/documents.ts';
import { writeResult } from '../schemas/results.ts';
import { filter, id, pageSize } from '../schemas/values.ts';
import { importLines } from './import-lines.ts';
import { type Operation, operation } from './operation.ts';

const writing = { access: 'write', scoped: true, result: writeResult } as const;

export const DOCUMENTS: Operation[] = [
  operation({
    ...writing,
    id: 'upsert',
    method: 'POST',
    path: '/indexes/:name/documents',
    summary: 'Add documents, and replace those with the same ids',
    description: 'A JSON array is stored whole or not at all. JSON Lines are stored in batches as they arrive.',
    body: z.array(document),
    bodyKind: 'json-or-lines',
    bodyCode: 'INVALID_DOCUMENT',
    async handle(call, { body }) {
      const [view, signal] = [await call.view(), call.untilLeft()];
      if (isJsonLines(call.request)) return importLines(view, call.request.raw, signal);
      return view.upsert(body.map(revived), { signal });
    },
  }),
  operation({
    ...writing,
    id: 'patch',
    method: 'PATCH',
    path: '/indexes/:name/documents',
    summary: 'Change metadata',
    description: 'Objects are merged, and null removes a key.',
    body: z.array(patch),
    bodyCode: 'INVALID_DOCUMENT',
    handle: async (call, { body }) => (await call.view()).patch(body.map(revived), { signal: call.untilLeft() }),
  }),
  operation({
    id: 'list',
    method: 'GET',
    path: '/indexes/:name/documents',
    summary: 'List documents in the order of their ids',
    access: 'read',
    scoped: true,
    query: z
      .object({
        cursor: z.string().describe('From the page before.'),
        limit: pageSize.min(1).describe('100 by default.'),
        filter,
        vectors: z.boolean().describe('Includes the vectors that were supplied.'),
      })
      .partial(),
    result: z.object({ documents: z.array(document), cursor: z.string().optional() }),
    async handle(call, { query }) {
      const page = await (await call.view()).list(query);
      return { ...page, documents: page.documents.map(markDates) };
    },
  }),
  operation({
    id: 'get',
    method: 'GET',
    path: '/indexes/:name/documents/:id',
    summary: 'Get a document',
    access: 'read',
    scoped: true,
    result: document,
    handle: async (call) => markDates(await requireDocument(await call.view(), call.params.id)),
  }),
  operation({
    ...writing,
    id: 'deleteOne',
    method: 'DELETE',
    path: '/indexes/:name/documents/:id',
    summary: 'Delete a document, if it is there',
    handle: async (call) => (await call.view()).delete([call.params.id]),
  }),
  operation({
    ...writing,
    id: 'delete',
    method: 'POST',
    path: '/indexes/:name/delete',
    summary: 'Delete documents by their ids or by a filter',
    description: 'An empty filter is refused. {"filter": {"$source": "a.md"}} deletes one source.',
    body: z.union([z.strictObject({ ids: z.array(id) }), z.strictObject({ filter })], 'expected `ids` or `filter`'),
    async handle(call, { body }) {
      const [view, signal] = [await call.view(), call.untilLeft()];
      return 'ids' in body ? view.delete(body.ids, { signal }) : view.deleteWhere(body.filter, { signal });
    },
  }),
];
