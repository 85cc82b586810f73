import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/** An OpenAI-compatible endpoint on a free port, whose vectors count letters. It goes silent after `answers` texts. */
export async function embeddingServer() {
  const state = { texts: [] as string[], keys: new Set<string | undefined>(), answers: Infinity, url: '' };
  const server = createServer(async (request, response) => {
    const { input, model } = (await json(request)) as { input: string[]; model: string };
    state.keys.add(request.headers.authorization);
    if (model === 'missing') return void response.writeHead(404).end('{"error":{"message":"No such model"}}');
    if (state.texts.length >= state.answers) return;
    state.texts.push(...input);
    const data = input.map((text, index) => ({ index, embedding: LETTERS.map((letter) => text.split(letter).length) }));
    response.setHeader('content-type', 'application/json').end(JSON.stringify({ data }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  state.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return state;
}
