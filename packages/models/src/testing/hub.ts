import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { scratchFolder } from '@hybrid/testkit';
import { onTestFinished, vi } from 'vitest';
import { tinyModel } from './tiny-model.ts';

export const WEIGHTS = 'model.safetensors';

async function serve(handler) {
  const server = createServer(handler);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/**
 * Puts a hub on this machine in place of the real one, and gives the options that open its model with an empty cache.
 * Like the real one, it redirects to another origin for the weights. `hub.send` may be replaced to spoil an answer.
 */
export async function mockHub(files = tinyModel()) {
  const hub = {
    options: { model: 'acme/tiny', cacheDir: scratchFolder() },
    requests: [],
    send: (_file, bytes, response) => response.end(bytes),
  };
  const answer = (isHub) => (request, response) => {
    const file = request.url.replace('/acme/tiny/resolve/main/', '');
    hub.requests.push({ file, isHub, authorization: request.headers.authorization });
    if (!files[file]) return response.writeHead(404).end();
    const bytes = Buffer.from(files[file]);
    if (isHub && file === WEIGHTS) {
      const digest = createHash('sha256').update(bytes).digest('hex');
      return response.writeHead(302, { location: store + request.url, 'x-linked-etag': `"${digest}"` }).end();
    }
    const blobId = createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
    if (isHub) response.setHeader('etag', `"${blobId}"`).setHeader('x-repo-commit', '0');
    hub.send(file, bytes, response.setHeader('content-length', bytes.length));
  };
  const store = await serve(answer(false));
  vi.stubEnv('HF_ENDPOINT', await serve(answer(true)));
  vi.stubEnv('HF_TOKEN', '');
  onTestFinished(() => void vi.unstubAllEnvs());
  return hub;
}
