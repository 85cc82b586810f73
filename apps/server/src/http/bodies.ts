import { type ErrorCode, HybridError, messageOf } from '@hybrid/core';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from './problem.ts';

/** JSON Lines have no registered type, and both of these are in common use. */
export const JSON_LINES: string[] = ['application/x-ndjson', 'application/jsonl'];

/** A route reads JSON, or also leaves JSON Lines as a stream, or takes any bytes. */
export type BodyKind = 'json' | 'json-or-lines' | 'bytes';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Whether the body is left as a stream. An upload is read whole, whatever its type. */
export function isJsonLines({ headers, routeOptions }: FastifyRequest): boolean {
  if (routeOptions.config.bodyKind !== 'json-or-lines') return false;
  const [type = ''] = (headers['content-type'] ?? '').split(';', 1);
  return JSON_LINES.includes(type.trim().toLowerCase());
}

/** Bytes that are not UTF-8 are refused, and never patched. `what` starts the message. */
export function parseJson(bytes: Uint8Array, what: string, code: ErrorCode): unknown {
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw new HybridError(code, `${what} is not JSON (${messageOf(error)}).`, 'Send JSON in UTF-8.');
  }
}

export function readBodiesAs(app: FastifyInstance, kind: BodyKind): void {
  app.removeAllContentTypeParsers();
  if (kind === 'bytes') {
    app.addContentTypeParser('*', { parseAs: 'buffer' }, async (_: FastifyRequest, bytes: Buffer) => bytes);
    app.addContentTypeParser('multipart/form-data', async () => {
      const remedy = "Send the file's own bytes as the body, as `curl --data-binary @file` does.";
      throw new Refusal(415, 'INVALID_FILE', 'The body is a form.', remedy);
    });
    return;
  }
  app.addContentTypeParser('application/json', { parseAs: 'buffer' }, async (_: FastifyRequest, bytes: Buffer) =>
    bytes.length > 0 ? parseJson(bytes, 'The body', 'INVALID_OPTION') : undefined,
  );
  if (kind === 'json-or-lines') app.addContentTypeParser(JSON_LINES, async () => undefined);
}
