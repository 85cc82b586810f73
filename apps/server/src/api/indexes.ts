import { abortable } from '@hybrid/core';
import { z } from 'zod';
import { reaches } from '../access/keys.ts';
import { shuttingDown } from '../http/lifecycle.ts';
import { settings } from '../schemas/options.ts';
import { type Status, status } from '../schemas/results.ts';
import { count } from '../schemas/values.ts';
import { backupOf } from './backup.ts';
import type { Call } from './call.ts';
import { type Operation, operation } from './operation.ts';

const path = '/indexes/:name';
const nothing = z.object({});

/** Within a scope, nothing tells of the documents outside it. */
async function statusOf(call: Call): Promise<Status> {
  const [{ index, embedder }, view] = [await call.served(), await call.view()];
  const whole = { ...(await index.status()), embedder: embedder?.model };
  if (view === index) return whole;
  const { count = 0, embedded } = await view.search('', { method: 'bm25', count: true, limit: 0, rerank: false });
  const done = embedded?.done ?? (whole.embedder || whole.settings.dimensions ? count : 0);
  return { documents: count, embedded: done, settings: whole.settings, embedder: whole.embedder };
}

export const INDEXES: Operation[] = [
  operation({
    id: 'listIndexes',
    method: 'GET',
    path: '/indexes',
    summary: 'List the indexes that the key reaches',
    access: 'read',
    result: z.object({ indexes: z.array(z.string()) }),
    handle: async ({ service, grant }) => ({
      indexes: (await service.catalog.names()).filter((name) => reaches(grant, name)),
    }),
  }),
  operation({
    id: 'status',
    method: 'GET',
    path,
    summary: "Get an index's counts, embedding progress and settings",
    access: 'read',
    scoped: true,
    result: status,
    handle: statusOf,
  }),
  operation({
    id: 'createIndex',
    method: 'PUT',
    path,
    summary: 'Create an index, or configure the one of that name',
    access: 'write-index',
    body: settings.default({}),
    result: status,
    creates: true,
    async handle(call, { body }) {
      if (await call.service.catalog.put(call.params.name, body)) call.reply.code(201);
      return statusOf(call);
    },
  }),
  operation({
    id: 'configure',
    method: 'PATCH',
    path,
    summary: "Change an index's settings",
    access: 'write-index',
    body: settings,
    result: status,
    async handle(call, { body }) {
      await (await call.served()).index.configure(body);
      return statusOf(call);
    },
  }),
  operation({
    id: 'dropIndex',
    method: 'DELETE',
    path,
    summary: 'Drop an index, and delete its file',
    access: 'write-index',
    result: nothing,
    handle: (call) => call.service.catalog.drop(call.params.name).then(() => ({})),
  }),
  operation({
    id: 'embedPending',
    method: 'POST',
    path: `${path}/embed`,
    summary: 'Wait until every document has its vectors',
    access: 'write-index',
    result: z.object({ embedded: count.describe('How many documents the model read for this call.') }),
    async handle(call) {
      const [{ index }, { closing }] = [await call.served(), call.service];
      // It may take hours, and resumes at the next start, so shutting down does not wait for it.
      const embedding = abortable(closing, () => index.embedPending({ signal: call.untilLeft() }));
      return { embedded: await embedding.catch((error) => Promise.reject(closing.aborted ? shuttingDown() : error)) };
    },
  }),
  operation({
    id: 'check',
    method: 'POST',
    path: `${path}/check`,
    summary: 'Read everything that is stored, and fail at the first fault',
    access: 'write-index',
    result: nothing,
    handle: async (call) => (await call.served()).index.check().then(() => ({})),
  }),
  operation({
    id: 'backup',
    method: 'GET',
    path: `${path}/backup`,
    summary: 'Download a copy of the index as of one moment',
    access: 'server',
    result: 'application/vnd.sqlite3',
    handle: backupOf,
  }),
];
