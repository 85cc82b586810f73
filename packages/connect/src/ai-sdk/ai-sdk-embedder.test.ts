import { inspect } from 'node:util';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { expect, it, vi } from 'vitest';
import { busy, coded, never, service, texts, vectorOf } from '../testing/service.ts';
import { aiSdkEmbedder } from './ai-sdk-embedder.ts';

async function connected(answer, options = {}) {
  const { baseUrl, requests } = await service(answer);
  const provider = createOpenAICompatible({ name: 'acme', baseURL: baseUrl, apiKey: 'sk-hunter2' });
  return { embedder: aiSdkEmbedder(provider.embeddingModel('m'), options), requests, provider };
}

it('embeds in batches, with options for each kind of text', async () => {
  const { embedder, requests } = await connected(undefined, {
    batchSize: 2,
    providerOptions: { acme: { user: 'indexer' } },
    queryProviderOptions: { acme: { user: 'searcher' } },
  });
  expect(await embedder.embedDocuments(texts(3))).toEqual(texts(3).map(vectorOf));
  expect(await embedder.embedQuery('7 up')).toEqual(vectorOf('7 up'));
  expect(requests.map(({ body }) => body.user)).toEqual(['indexer', 'indexer', 'searcher']);
  expect(embedder.model).toBe('acme.embedding:m');
});

it("retries by its own count, without the SDK's on top", async () => {
  const { embedder, requests } = await connected(() => busy(), { retries: 2 });
  await expect(embedder.embedDocuments(['a'])).rejects.toMatchObject(coded('MODEL_UNAVAILABLE'));
  expect(requests).toHaveLength(3);
});

it('drops its request on a signal', async () => {
  const controller = new AbortController();
  const { embedder, requests } = await connected(() => controller.abort() ?? never());
  await expect(embedder.embedQuery('a', controller)).rejects.toMatchObject({ name: 'AbortError' });
  await vi.waitUntil(() => requests[0].dropped, 10_000);
});

it('keeps the key and the texts out of errors', async () => {
  const { embedder } = await connected(() => ({ status: 400, body: { error: { message: 'Bad sk-hunter2 here' } } }));
  const error = await embedder.embedDocuments(['private words']).catch((error) => error);
  expect(error).toMatchObject({ ...coded('MODEL_FAILED'), message: expect.stringContaining('Bad … here') });
  expect(inspect(error, { depth: null })).not.toMatch(/hunter2|private words/);
});

it('refuses a language model', async () => {
  const { provider } = await connected();
  expect(() => aiSdkEmbedder(provider.chatModel('m'))).toThrow(expect.objectContaining(coded('INVALID_OPTION')));
});
