import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A server that fails on cue, which a real one will not. `answer` returns `[status, body]`, or nothing to hang. */
export async function fakeServer(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const seen = { path: request.url, headers: request.headers, socket: request.socket, body: await text(request) };
    requests.push(seen);
    const [status, body] = answer(seen) ?? [];
    const headers = { 'content-type': 'application/json', 'x-elastic-product': 'Elasticsearch' };
    if (status) response.writeHead(status, headers).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return { host: `127.0.0.1:${server.address().port}`, requests };
}
