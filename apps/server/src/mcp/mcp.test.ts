import { HybridIndex } from '@hybrid/search';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ADMIN, HELP, serving } from '../testing/serving.ts';

async function connect(url, key, options) {
  const client = new Client({ name: 'test', version: '1' }, options);
  const headers = key ? { authorization: `Bearer ${key}` } : {};
  await client.connect(new StreamableHTTPClientTransport(new URL('/mcp', url), { requestInit: { headers } }));
  onTestFinished(() => client.close());
  const call = async (name, input) => {
    const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
    if (isError) throw new Error(content[0].text);
    expect(JSON.parse(content[0].text)).toEqual(structuredContent);
    return structuredContent;
  };
  return { client, call };
}

const GUIDE = '# Zebra\nfirst\n\n# Mango\nsecond, with a kettle\n\n# Apple\nthird\n\n# Pear\nfourth';

test.each(['legacy', 'auto'])('an agent searches, and reads around a result (%s protocol)', async (mode) => {
  const { index, url } = await serving();
  await index.upload('docs/guide.md', GUIDE);
  await index.upload('docs/other.md', '# Other\nunrelated');
  const { client, call } = await connect(url, undefined, { versionNegotiation: { mode } });
  const { tools } = await client.listTools();
  expect(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint])).toEqual([
    ['search', true],
    ['read', true],
  ]);

  const { results } = await call('search', { query: 'kettle' });
  expect(results).toMatchObject([{ id: 'docs/guide.md#mango', citation: 'docs/guide.md, line 4' }]);
  const titles = async (input) => (await call('read', input)).sections.map(({ title }) => title);
  expect(await titles({ id: results[0].id })).toEqual(['Zebra', 'Mango', 'Apple']);
  expect(await titles({ id: 'docs/guide.md#pear', neighbours: 2 })).toEqual(['Mango', 'Apple', 'Pear']);
  await expect(call('read', { id: 'nothing' })).rejects.toThrow(/^NOT_FOUND/);
  await expect(call('search', { query: 'a', filter: { $bad: 1 } })).rejects.toThrow(/^INVALID_FILTER/);
});

test('neighbours are found across a long source, and never guessed', async () => {
  const { index, url } = await serving();
  await index.replaceSource(
    'book',
    Array.from({ length: 1200 }, (_, i) => ({ id: `part-${i}`, text: 'text' })),
  );
  const unplaced = (id, heading) => ({ id, text: 'text', location: { headings: [heading] } });
  await index.replaceSource('a.docx', [unplaced('z', 'Z'), unplaced('z~2', 'Z'), unplaced('a', 'A')]);
  const numbered = (ids, place) =>
    ids.map((id, i) => ({ id, text: 'text', location: { headings: [id], ...place, ordinal: i + 1 } }));
  await index.replaceSource('b.docx', numbered(['zebra', 'apple', 'mango']));
  await index.replaceSource('c.pdf', numbered(['returns', 'fees', 'law'], { page: 1 }));
  const { call } = await connect(url);
  const around = async (id) => (await call('read', { id })).sections.map(({ id }) => id);
  expect(await around('part-999')).toEqual(['part-998', 'part-999', 'part-1000']);
  expect(await around('z')).toEqual(['z', 'z~2']);
  expect(await around('apple')).toEqual(['zebra', 'apple', 'mango']);
  expect(await around('fees')).toEqual(['returns', 'fees', 'law']);
});

test('a long document is shown by its passages, and read in parts that lose nothing', async () => {
  const { index, url } = await serving();
  const text = `a${'😀'.repeat(6000)}. The kettle is here. ${'Filler. '.repeat(1000)}`;
  await index.upsert([{ id: 'long', text }]);
  const { call } = await connect(url);
  const [result] = (await call('search', { query: 'kettle' })).results;
  expect(result).toMatchObject({ citation: 'long', excerpt: true, text: expect.stringContaining('kettle') });
  const parts = [];
  for (let offset = 0; offset !== undefined; offset = parts.at(-1).nextOffset) {
    parts.push(...(await call('read', { id: 'long', offset })).sections);
  }
  expect(parts.map((part) => part.text.isWellFormed())).toEqual([true, true, true]);
  expect(parts.map((part) => part.text).join('')).toBe(text);
});

test("a key's index and filter bind the tools", async () => {
  const bound = { key: 'tenant-0123456789abcdef', role: 'search', index: 'help', filter: { team: 'shop' } };
  const { client: admin, url } = await serving({ keys: [{ key: ADMIN, role: 'admin' }, bound] });
  await (await admin.createIndex('help')).replaceSource('faq', HELP);
  await expect(connect(url)).rejects.toThrow();
  const { client, call } = await connect(url, bound.key);
  expect((await client.listTools()).tools[0].inputSchema.properties.index.description).not.toContain('"default"');
  expect((await call('search', { query: 'proxy kettle' })).results).toMatchObject([{ id: 'kettle' }]);
  expect((await call('read', { id: 'kettle' })).sections).toMatchObject([{ id: 'kettle' }, { id: 'refund' }]);
  await expect(call('read', { id: 'gateway' })).rejects.toThrow(/^NOT_FOUND/);
  await expect(call('search', { query: 'a', index: 'default' })).rejects.toThrow(/^FORBIDDEN/);
});

test("a tool's failure is logged, and a degraded search is counted", async () => {
  const embedder = {
    model: 'failing',
    embedQuery: () => Promise.reject(new Error('down')),
    embedDocuments: async (texts) => texts.map((text) => [1, text.length]),
  };
  const index = await HybridIndex.open({ embedder });
  await index.upsert(HELP);
  const { url, send, log } = await serving({ indexes: { default: index } });
  const { call } = await connect(url);
  expect(await call('search', { query: 'a refund' })).toHaveProperty('degraded');
  expect((await send('GET /metrics')).text).toContain('hybrid_degraded_searches_total 1');

  vi.spyOn(index, 'search').mockRejectedValue(new TypeError('private'));
  await expect(call('search', { query: 'a' })).rejects.toThrow(/^INTERNAL/);
  expect(log.filter(({ level }) => level === 'error')).toMatchObject([
    { route: '/mcp', code: 'INTERNAL', stack: expect.arrayContaining(['TypeError']) },
  ]);
  expect(JSON.stringify(log)).not.toContain('private');
});
