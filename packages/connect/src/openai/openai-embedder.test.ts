import { inspect } from 'node:util';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { busy, coded, never, service, texts, vectorOf } from '../testing/service.ts';
import { resolveEndpoint } from './endpoint.ts';
import { openaiEmbedder } from './openai-embedder.ts';

async function connected(answer, options = {}) {
  const { baseUrl, requests } = await service(answer);
  return { embedder: openaiEmbedder({ model: 'm', baseUrl, ...options }), requests, baseUrl };
}

afterEach(() => vi.unstubAllEnvs());

describe('requests', () => {
  it('carry the model, the key, the dimensions and the prefixes', async () => {
    const prefixes = { query: 'q: ', document: 'd: ' };
    const { embedder, requests } = await connected(undefined, { apiKey: 'k\n', dimensions: 2, prefixes });
    expect(await embedder.embedQuery('hi')).toEqual(vectorOf('q: hi'));
    expect(await embedder.embedDocuments(['there'])).toEqual([vectorOf('d: there')]);
    expect(embedder.model).toBe('openai:m?query=q%3A+&document=d%3A+');
    expect(requests[0]).toMatchObject({
      url: '/v1/embeddings',
      headers: { authorization: 'Bearer k' },
      body: { model: 'm', input: ['q: hi'], dimensions: 2 },
    });
  });

  it('carry the prefixes of a known model, whose name changes only with others', async () => {
    const model = 'nomic-embed-text:v1.5';
    const { embedder } = await connected(undefined, { model });
    expect(await embedder.embedQuery('hi')).toEqual(vectorOf('search_query: hi'));
    expect(await embedder.embedDocuments(['there'])).toEqual([vectorOf('search_document: there')]);
    const nameWith = (prefixes) => openaiEmbedder({ model, prefixes }).model;
    expect([embedder.model, nameWith({ query: 'search_query: ', document: 'search_document: ' })]).toEqual([
      `openai:${model}`,
      `openai:${model}`,
    ]);
    expect(nameWith({})).toBe(`openai:${model}?query=&document=`);
  });

  it('hold no empty text and no half of a character', async () => {
    const { embedder, requests } = await connected(undefined, { windowCharacters: 3 });
    await embedder.embedDocuments(['', 'ab😀']);
    expect(await embedder.embedDocuments([])).toEqual([]);
    expect(requests.map(({ body }) => body.input)).toEqual([[' ', 'ab']]);
  });

  it('are cut by count and by size, and their answers put back in order', async () => {
    const backwards = ({ body }) => ({
      body: { data: body.input.map((text, index) => ({ index, embedding: vectorOf(text) })).reverse() },
    });
    const { embedder, requests } = await connected(backwards);
    const input = [...texts(150), 'x'.repeat(100_000), 'last'];
    expect(await embedder.embedDocuments(input)).toEqual(input.map(vectorOf));
    expect(requests.map(({ body }) => body.input.length).sort((a, b) => a - b)).toEqual([1, 1, 22, 64, 64]);
  });

  it('share one limit among calls, which a query does not wait for', async () => {
    let release = () => {};
    const held = new Promise((resolve) => {
      release = resolve;
    });
    const answer = ({ body }) => (body.input[0] === 'query' ? undefined : held);
    const { embedder, requests } = await connected(answer, { batchSize: 1, concurrency: 2 });
    const calls = Promise.all([embedder.embedDocuments(texts(4)), embedder.embedDocuments(texts(3))]);
    await vi.waitUntil(() => requests.length >= 2, 10_000);
    await embedder.embedQuery('query');
    expect(requests).toHaveLength(3);
    release();
    expect(await calls).toEqual([texts(4).map(vectorOf), texts(3).map(vectorOf)]);
  });
});

describe('retries', () => {
  it('get over rate limits, server faults and a dropped connection', async () => {
    const faults = [{ hangUp: true }, busy(429), busy(503), busy(408)];
    const { embedder, requests } = await connected((_, number) => faults[number - 1]);
    expect(await embedder.embedDocuments(['a'])).toEqual([vectorOf('a')]);
    expect(requests).toHaveLength(5);
  });

  it('end after five for documents, and one for a query', async () => {
    const { embedder, requests } = await connected(() => busy());
    await expect(embedder.embedDocuments(['a'])).rejects.toThrow('status 429: Busy');
    expect(requests).toHaveLength(6);
    await expect(embedder.embedQuery('a')).rejects.toMatchObject(coded('MODEL_UNAVAILABLE'));
    expect(requests).toHaveLength(8);
  });

  it.each([
    ['a wrong request', { status: 400, body: { error: { message: 'No such model' } } }, 'MODEL_FAILED'],
    ['a wrong key', { status: 401 }, 'MODEL_UNAVAILABLE'],
    ['a wait of an hour', { status: 429, headers: { 'retry-after': '3600' } }, 'MODEL_UNAVAILABLE'],
    ['a redirect', { status: 307, headers: { location: '/elsewhere' } }, 'MODEL_FAILED'],
    ['a web page', { body: '<html>' }, 'MODEL_FAILED'],
    ['too few vectors', { body: { data: [] } }, 'MODEL_FAILED'],
    ['an item that is null', { body: { data: [null] } }, 'INVALID_VECTOR'],
    ['a vector with a hole', { body: { data: [{ embedding: [1, null] }] } }, 'INVALID_VECTOR'],
  ])('are not made after %s', async (_, answer, code) => {
    const { embedder, requests } = await connected(() => answer, { retries: 1 });
    await expect(embedder.embedDocuments(['a'])).rejects.toMatchObject(coded(code));
    expect(requests).toHaveLength(1);
  });
});

describe('a request is dropped', () => {
  it('at the timeout', async () => {
    const { embedder, requests } = await connected(never, { timeout: 200, retries: 0 });
    await expect(embedder.embedQuery('a')).rejects.toThrow('no answer came within 200 ms');
    await vi.waitFor(() => expect(requests.filter(({ dropped }) => !dropped)).toEqual([]), 10_000);
  });

  it.each(['a signal', 'a failure'])('with the rest of its call on %s, and the embedder goes on', async (cause) => {
    const controller = new AbortController();
    const answer = (_, number) => {
      if (number > 2) return undefined;
      if (number === 2 && cause === 'a failure') return { status: 400 };
      if (number === 2) controller.abort(new Error('enough'));
      return never();
    };
    const { embedder, requests } = await connected(answer, { batchSize: 1, concurrency: 2 });
    await expect(embedder.embedDocuments(texts(9), controller)).rejects.toThrow(/^enough$|status 400/);
    await vi.waitUntil(() => requests[0].dropped, 10_000);
    expect(await embedder.embedDocuments(texts(3))).toEqual(texts(3).map(vectorOf));
    expect(requests).toHaveLength(5);
  });
});

describe('credentials', () => {
  it.each([400, 401, 500])('stay out of the error for a status of %i that quotes them', async (status) => {
    const { baseUrl } = await service(({ url, headers }) => ({
      status,
      body: `${headers.authorization.slice(7)} and ${headers['api-key']} at ${url}, or sk-of_another_kind`,
    }));
    const options = { apiKey: 'hunter2', headers: { 'api-key': 'swordfish' }, retries: 0 };
    const embedder = openaiEmbedder({ model: 'm', baseUrl: `${baseUrl}?code=sesame`, ...options });
    const shown = inspect([embedder, await embedder.embedQuery('a').catch((error) => error)], { depth: null });
    expect(shown).toContain(`status ${status}`);
    expect(shown).not.toMatch(/hunter2|swordfish|sesame|another_kind/);
  });

  it.each([{ apiKey: 'hunter2\nx' }, { baseUrl: 'http://me:hunter2@localhost' }, { baseUrl: 'hunter2' }])(
    'stay out of the refusal of %j',
    (options) => {
      const refusal = { ...coded('INVALID_OPTION'), message: expect.not.stringContaining('hunter2') };
      expect(() => openaiEmbedder({ model: 'm', ...options })).toThrow(expect.objectContaining(refusal));
    },
  );

  it('from the environment go to OpenAI alone', () => {
    vi.stubEnv('OPENAI_API_KEY', 'hunter2');
    expect(resolveEndpoint({}).headers.get('authorization')).toBe('Bearer hunter2');
    expect(resolveEndpoint({ baseUrl: 'http://localhost:11434/v1' }).headers.has('authorization')).toBe(false);
  });
});

it.each([{ model: '' }, { batchSize: 0 }, { retries: -1 }, { timeout: 2 ** 31 }, { baseURL: 'x' }, { dimensions: 0 }])(
  'refuses %j',
  (options) => {
    expect(() => openaiEmbedder({ model: 'm', ...options })).toThrow(expect.objectContaining(coded('INVALID_OPTION')));
  },
);
