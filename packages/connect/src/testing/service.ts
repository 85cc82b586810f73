import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const vectorOf = (text) => [text.length, Number.parseInt(text, 10) || 0];

export const texts = (count) => Array.from({ length: count }, (_, i) => `${i} text`);

export const coded = (code) => ({ name: 'HybridError', code });

/**
 * An `/embeddings` endpoint on this machine, for the length of a test. `answer(request, number)` may give a status,
 * headers and a body in place of the vectors, and may take its time.
 */
export async function service(answer = () => undefined) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const request = { url: incoming.url, headers: incoming.headers, body: await json(incoming), dropped: false };
    response.on('close', () => {
      request.dropped = !response.writableEnded;
    });
    const data = request.body.input.map((text, index) => ({ index, embedding: vectorOf(text) }));
    const { status = 200, headers, body = { data }, hangUp } = (await answer(request, requests.push(request))) ?? {};
    if (hangUp) return response.destroy();
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { baseUrl: `http://127.0.0.1:${server.address().port}/v1`, requests };
}

export const never = () => new Promise(() => {});

/** A passing fault that asks for a wait of a millisecond. */
export const busy = (status = 429) => ({ status, headers: { 'retry-after': '0.001' }, body: { error: 'Busy' } });
