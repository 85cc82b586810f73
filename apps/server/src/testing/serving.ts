import { type IncomingHttpHeaders, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { HybridClient } from '@hybrid/client';
import { scratchFolder } from '@hybrid/testkit';
import { onTestFinished } from 'vitest';
import { type ServerOptions, startServer } from '../server.ts';

export const ADMIN = 'admin-0123456789abcdef';

export const HELP = [
  {
    id: 'gateway',
    title: 'Bad gateway',
    text: 'Error code 502 means the proxy got no answer.',
    metadata: { team: 'web' },
  },
  { id: 'refund', title: 'Refunds', text: 'Return an item within 30 days for a refund.', metadata: { team: 'shop' } },
  { id: 'kettle', title: 'Kettle', text: 'SKU-12345 is a steel kettle.', metadata: { team: 'shop' } },
];

interface Sent {
  json?: unknown;
  body?: string | Uint8Array;
  key?: string;
  headers?: Record<string, string>;
}

interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
  json?: Record<string, unknown>;
}

/** A listening server on a new data folder with an empty index `default`. It ends with the test. */
export async function serving(options: ServerOptions = {}) {
  const folder = scratchFolder();
  const log = [];
  const place = options.db || options.data || options.indexes ? {} : { data: folder };
  const server = await startServer({ ...place, port: 0, log: (entry) => log.push(entry), ...options });
  onTestFinished(() => server.close());
  const clientWith = (key?: string) => new HybridClient({ url: server.url, key });
  const client = clientWith(options.keys?.[0]?.key);
  if (place.data) await client.createIndex('default');

  /** Starts a request such as `GET /health`, with its path and headers exactly as given. The caller ends it. */
  const begin = (line: string, { key, headers }: Sent = {}) => {
    const [method, path] = line.split(' ');
    const all = { ...(key && { authorization: `Bearer ${key}` }), ...headers };
    const outgoing = request(server.url, { method, path, headers: all });
    const answer = new Promise<Answer>((resolve, reject) => {
      outgoing.on('error', reject).on('response', async (response) => {
        const [{ statusCode: status, headers }, body] = [response, await text(response)];
        resolve({
          status,
          headers,
          text: body,
          json: body && /json/.test(headers['content-type']) ? JSON.parse(body) : undefined,
        });
      });
    });
    return { outgoing, answer };
  };
  const send = (line: string, { json, body, ...sent }: Sent = {}) => {
    const headers = { ...(json !== undefined && { 'content-type': 'application/json' }), ...sent.headers };
    const { outgoing, answer } = begin(line, { ...sent, headers });
    outgoing.end(body ?? JSON.stringify(json));
    return answer;
  };
  return { ...server, folder, log, client, clientWith, index: client.index(), begin, send };
}

/** An embedder whose calls wait while it is shut. */
export function gatedEmbedder() {
  let open = () => {};
  let gate = Promise.resolve();
  const embedder = {
    model: 'gated',
    waiting: 0,
    shut() {
      gate = new Promise((resolve) => {
        open = resolve;
      });
    },
    open: () => open(),
    async embedQuery(text: string) {
      embedder.waiting++;
      await gate;
      embedder.waiting--;
      return [1, text.length];
    },
    embedDocuments: (texts: string[]) => Promise.all(texts.map((text) => embedder.embedQuery(text))),
  };
  return embedder;
}
