import { HybridError, quote } from '@hybrid/core';
import { readBytes } from '@hybrid/ingest';
import { z } from 'zod';
import { document, revived } from '../schemas/documents.ts';
import { uploadResult, writeResult } from '../schemas/results.ts';
import { metadata } from '../schemas/values.ts';
import { type Operation, operation } from './operation.ts';

const source = z.object({ source: z.string().min(1), fingerprint: z.string().optional() });
const column = z.union([z.string().min(1), z.literal(false)]);

export const SOURCES: Operation[] = [
  operation({
    id: 'upload',
    method: 'POST',
    path: '/indexes/:name/files',
    summary: 'Upload a file',
    description: 'The body is the file. Its sections or rows replace those of the same source, all or none.',
    access: 'write',
    scoped: true,
    query: z.object({
      source: z
        .string()
        .min(1)
        .describe('Its name, such as `guides/setup.pdf`. The extension gives the format.')
        .meta({ examples: ['notes.md'] }),
      metadata: metadata.optional().describe('Added to the metadata of each document.'),
      columns: z
        .strictObject({ id: column, title: column, text: z.array(z.string().min(1)).min(1), vector: column })
        .partial()
        .optional()
        .describe('Which columns of a table play which part.'),
      encoding: z.string().optional().describe('Of text that is not UTF-8, such as `windows-1252`.'),
    }),
    bodyKind: 'bytes',
    result: uploadResult,
    async handle(call, { query: { source, metadata, ...options }, body }) {
      // Most likely the file was left out, which must not empty its source.
      if (!(body as Uint8Array | undefined)?.length) {
        throw new HybridError('INVALID_FILE', `${quote(source)} is empty.`, "Send the file's bytes as the body.");
      }
      const [view, signal] = [await call.view(), call.untilLeft()];
      const notes: string[] = [];
      const onNote = ({ message }: { message: string }): number => notes.push(message);
      async function* documents(): ReturnType<typeof readBytes> {
        for await (const read of readBytes(source, body as Uint8Array, { ...options, signal, onNote })) {
          yield metadata ? { ...read, metadata: { ...read.metadata, ...metadata } } : read;
        }
      }
      return { ...(await view.replaceSource(source, documents(), { signal })), notes };
    },
  }),
  operation({
    id: 'sources',
    method: 'GET',
    path: '/indexes/:name/sources',
    summary: 'List the sources',
    access: 'read-index',
    result: z.object({ sources: z.array(source) }),
    handle: async (call) => ({ sources: await (await call.served()).index.sources() }),
  }),
  operation({
    id: 'replaceSources',
    method: 'POST',
    path: '/indexes/:name/sources',
    summary: 'Replace the whole content of some sources',
    description: 'A source with no documents and no fingerprint is removed.',
    access: 'write',
    scoped: true,
    body: z.array(z.strictObject({ ...source.shape, documents: z.array(document) })),
    bodyCode: 'INVALID_DOCUMENT',
    result: writeResult,
    async handle(call, { body }) {
      const updates = body.map((update) => ({ ...update, documents: update.documents.map(revived) }));
      return (await call.view()).replaceSources(updates, { signal: call.untilLeft() });
    },
  }),
];
