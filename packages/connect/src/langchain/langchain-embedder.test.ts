import { inspect } from 'node:util';
import { SyntheticEmbeddings } from '@langchain/core/utils/testing';
import { expect, it, vi } from 'vitest';
import { coded, never, texts } from '../testing/service.ts';
import { langchainEmbedder } from './langchain-embedder.ts';

const embeddingsWith = (fields) => Object.assign(new SyntheticEmbeddings({ vectorSize: 4 }), fields);

it("gives LangChain's vectors, in batches and after a passing fault", async () => {
  const embeddings = embeddingsWith({ model: 'm' });
  const expected = await embeddings.embedDocuments(texts(5));
  const fault = Object.assign(new Error('Busy'), { status: 429, headers: { 'retry-after': '0.001' } });
  const calls = vi.spyOn(embeddings, 'embedDocuments').mockRejectedValueOnce(fault);
  const embedder = langchainEmbedder(embeddings, { batchSize: 2, concurrency: 1 });
  expect(await embedder.embedDocuments(texts(5))).toEqual(expected);
  expect(calls.mock.calls.map(([batch]) => batch.length)).toEqual([2, 2, 2, 1]);
  expect(await embedder.embedQuery('hi')).toEqual(await embeddings.embedQuery('hi'));
  expect(embedder.model).toBe('langchain:m');
});

it('needs a name for the model', () => {
  expect(() => langchainEmbedder(embeddingsWith())).toThrow(expect.objectContaining(coded('INVALID_OPTION')));
  expect(langchainEmbedder(embeddingsWith(), { model: 'mine' }).model).toBe('langchain:mine');
});

it('returns on a signal, and sends nothing more', async () => {
  const controller = new AbortController();
  const embedDocuments = vi.fn(() => controller.abort() ?? never());
  const embedder = langchainEmbedder(embeddingsWith({ model: 'm', embedDocuments }), { batchSize: 1, concurrency: 1 });
  await expect(embedder.embedDocuments(texts(3), controller)).rejects.toMatchObject({ name: 'AbortError' });
  await embedder.embedQuery('later');
  expect(embedDocuments).toHaveBeenCalledOnce();
});

it('keeps the key out of errors', async () => {
  const embedQuery = () => Promise.reject(new Error('hunter2 is wrong', { cause: { apiKey: 'hunter2' } }));
  const embedder = langchainEmbedder(embeddingsWith({ model: 'm', apiKey: 'hunter2', embedQuery }), { retries: 0 });
  const shown = inspect(await embedder.embedQuery('a').catch((error) => error), { depth: null });
  expect(shown).toContain('… is wrong');
  expect(shown).not.toContain('hunter2');
});
