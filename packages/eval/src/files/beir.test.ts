import { gzipSync } from 'node:zlib';
import { scratchFolder } from '@hybrid/testkit';
import { expect, it } from 'vitest';
import { readBeir } from './beir.ts';

const FILES = {
  'corpus.jsonl':
    '{"_id":"a","title":"T","text":"one\u2028two"}\r\n\n{"_id":7,"title":"","text":"","metadata":{"n":1}}',
  'queries.jsonl': '{"_id":"q1","text":"first"}\n{"_id":"q2","text":"unjudged"}\n',
  'qrels/test.tsv': 'query-id\tcorpus-id\tscore\nq1\ta\t2\nq1\t7\t0\n',
  'qrels/dev.tsv': 'q2 0 7 1\n',
};

async function read(files, options) {
  const collection = await readBeir(scratchFolder(files), options);
  const documents = [];
  for await (const document of collection.documents()) documents.push(document);
  return { queries: collection.queries, documents };
}

it('reads the judged queries and the corpus, plain or gzipped', async () => {
  const plain = await read(FILES);
  expect(plain).toEqual({
    queries: [{ id: 'q1', text: 'first', relevant: { a: 2, 7: 0 } }],
    documents: [
      { id: 'a', title: 'T', text: 'one\u2028two' },
      { id: '7', text: '', metadata: { n: 1 } },
    ],
  });
  const packed = Object.entries(FILES).map(([name, text]) => [`${name}.gz`, gzipSync(text)]);
  expect(await read(Object.fromEntries(packed))).toEqual(plain);
});

it("reads another split, in TREC's layout", async () => {
  expect((await read(FILES, { split: 'dev' })).queries).toEqual([{ id: 'q2', text: 'unjudged', relevant: { 7: 1 } }]);
});

it('keeps a line whole across reads', async () => {
  const text = 'é😀'.repeat(50_000);
  expect((await read({ ...FILES, 'corpus.jsonl': JSON.stringify({ _id: 'a', text }) })).documents[0].text).toBe(text);
});

it.each([
  [{ 'corpus.jsonl': '\n{"_id":"a",' }, 'corpus.jsonl:2: This is not JSON'],
  [{ 'corpus.jsonl': '{"text":"a"}' }, 'corpus.jsonl:1: undefined is not an id'],
  [{ 'qrels/test.tsv': 'q9\ta\t1' }, 'The query "q9" is not in'],
  [{ 'qrels/test.tsv': 'q1\ta\t1\nq1\tb\thigh' }, 'test.tsv:2: "high" is not a grade'],
])('names the fault in %j', async (change, message) => {
  await expect(read({ ...FILES, ...change })).rejects.toThrow(message);
});

it('names a missing file and a cut-off archive', async () => {
  const { 'corpus.jsonl': corpus, ...rest } = FILES;
  await expect(read(rest)).rejects.toThrow('has no corpus.jsonl');
  await expect(read({ ...rest, 'corpus.jsonl.gz': gzipSync(corpus).subarray(0, 30) })).rejects.toThrow(
    'cannot be read',
  );
});
