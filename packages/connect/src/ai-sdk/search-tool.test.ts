import { generateText } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { expect, it } from 'vitest';
import { ARTICLES, indexOf } from '../testing/index-of.ts';
import { coded } from '../testing/service.ts';
import { searchTool } from './search-tool.ts';

/** Has the SDK run `search` for a language model that calls it with `input`. */
async function called(search, input) {
  const model = new MockLanguageModelV3({
    doGenerate: {
      content: [{ type: 'tool-call', toolCallId: '1', toolName: 'search', input: JSON.stringify(input) }],
      finishReason: { unified: 'tool-calls' },
      usage: { inputTokens: {}, outputTokens: {} },
      warnings: [],
    },
  });
  return (await generateText({ model, tools: { search }, prompt: 'Help' })).content.at(-1);
}

it('gives the model what to cite, no metadata, and no way round the filter', async () => {
  const search = searchTool(await indexOf(), { filter: { team: 'web' } });
  const { output } = await called(search, { query: 'error code 502', filter: { team: 'hr' } });
  const { metadata: _, ...shown } = ARTICLES[0];
  expect(output).toEqual({ results: [shown], weak: false });
});

it('shows the part of a long document that matches', async () => {
  const filler = 'Nothing of note is said here. '.repeat(300);
  const index = await indexOf([{ id: 'long', text: `${filler}The zeppelin leaves at noon. ${filler}` }]);
  const [{ text }] = (await called(searchTool(index), { query: 'zeppelin' })).output.results;
  expect(text).toContain('The zeppelin leaves at noon.');
  expect(text.length).toBeLessThanOrEqual(4000);
});

it('tells the model of a call without a query', async () => {
  expect(await called(searchTool(await indexOf()), { q: '502' })).toMatchObject({ type: 'tool-error' });
});

it('passes the signal on', async () => {
  const call = searchTool(await indexOf()).execute({ query: '502' }, { abortSignal: AbortSignal.abort() });
  await expect(call).rejects.toMatchObject({ name: 'AbortError' });
});

it('refuses a bad filter or an index that was not awaited, before any conversation', async () => {
  const opening = indexOf();
  const index = await opening;
  expect(() => searchTool(opening)).toThrow(expect.objectContaining(coded('INVALID_OPTION')));
  expect(() => searchTool(index, { filter: { team: undefined } })).toThrow(
    expect.objectContaining(coded('INVALID_FILTER')),
  );
});
