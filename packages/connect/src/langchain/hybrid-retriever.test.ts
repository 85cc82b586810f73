import { expect, it, vi } from 'vitest';
import { ARTICLES, indexOf } from '../testing/index-of.ts';
import { coded, never } from '../testing/service.ts';
import { HybridRetriever } from './hybrid-retriever.ts';

it('gives LangChain documents within the filter, and tells the callbacks', async () => {
  const callbacks = [{ handleRetrieverEnd: vi.fn(), awaitHandlers: true }];
  const retriever = new HybridRetriever({ index: await indexOf(), filter: { team: 'web' }, callbacks });
  const hybrid = { score: expect.any(Number), title: 'Bad gateway', source: 'kb.md', location: { line: 3 } };
  expect(await retriever.invoke('error code 502')).toMatchObject([
    {
      id: 'kb-1',
      pageContent: `Bad gateway\n\n${ARTICLES[0].text}`,
      metadata: { team: 'web', source: 'kb.md', hybrid },
    },
  ]);
  await vi.waitFor(() => expect(callbacks[0].handleRetrieverEnd).toHaveBeenCalledOnce());
});

it('is a step of a chain', async () => {
  const retriever = new HybridRetriever({ index: await indexOf(), limit: 1 });
  const chain = retriever.pipe((documents) => documents.map(({ id }) => id));
  expect(await chain.batch(['payroll server', 'upstream server'])).toEqual([['kb-2'], ['kb-1']]);
});

it('returns on a signal while the search is under way', async () => {
  const controller = new AbortController();
  const retriever = new HybridRetriever({ index: { search: () => controller.abort() ?? never() } });
  await expect(retriever.invoke('502', { signal: controller.signal })).rejects.toMatchObject({ name: 'AbortError' });
});

it('refuses a misspelt option', async () => {
  const index = await indexOf();
  expect(() => new HybridRetriever({ index, k: 3 })).toThrow(expect.objectContaining(coded('INVALID_OPTION')));
});
