import { join } from 'node:path';
import { scratchFolder } from '@hybrid/testkit';
import { expect, it } from 'vitest';
import { readQueries } from './queries.ts';

const read = (content, options) => readQueries(join(scratchFolder({ labels: content }), 'labels'), options);
const jsonLines = (...rows) => rows.map((row) => JSON.stringify(row)).join('\n');

const CSV = 'query,relevant\n"café, open?",007;my notes.md\nrefund,12\n';
const EXPECTED = [
  { id: '1', text: 'café, open?', relevant: { '007': 1, 'my notes.md': 1 } },
  { id: '2', text: 'refund', relevant: { 12: 1 } },
];
const ROWS = [
  { question: 'café, open?', relevant_ids: ['007', 'my notes.md'] },
  { question: 'refund', relevant_ids: 12 },
];

it.each(
  Object.entries({
    CSV,
    'JSON Lines': jsonLines(...ROWS),
    'a JSON array': JSON.stringify(ROWS, null, 2),
    'a mark and Windows line ends': `\ufeff${CSV.replaceAll('\n', '\r\n')}`,
    'UTF-16': Buffer.from(`\ufeff${CSV}`, 'utf16le'),
    'a title and empty rows':
      'sep=;\nOur "best queries;;\n\nQuery;Relevant IDs;\ncafé, open?;007, my notes.md;\n;;\nrefund;12;',
    'a row for each pair': 'query\tdoc_id\ncafé, open?\t007\nrefund\t12\ncafé, open?\tmy notes.md',
    'a column for each id': 'Question,Expected 1,Expected 2,Notes\n"café, open?",007,my notes.md,hard\nrefund,12',
    "pandas' lists": `,query,relevant\n0,"café, open?","['007', 'my notes.md']"\n1,refund,[12]`,
    'ids on several lines of a cell': 'query,files\n"café, open?","007\r\nmy notes.md"\nrefund, 12 ',
    'two files joined': 'query,id\n"café, open?",007|my notes.md\nquery,id\nrefund,12',
  }),
)('reads %s', async (_, content) => {
  expect(await read(content)).toEqual(EXPECTED);
});

it.each([
  'qid,query,doc id,relevance\nq7,x,a,2\nq7,x,b,0',
  'id;query;document_id;relevant\nq7;x;a;2,0\nq7;x;b;No',
  jsonLines({ _id: 'q7', text: 'x', relevant: { a: 2, b: 0 } }),
  jsonLines({
    id: 'q7',
    query: 'x',
    expected: [
      { id: 'a', grade: 2 },
      { id: 'b', score: 0 },
    ],
  }),
])('reads grades and query ids from %j', async (content) => {
  expect(await read(content)).toEqual([{ id: 'q7', text: 'x', relevant: { a: 2, b: 0 } }]);
});

it('keeps an unlabelled query, and numbers queries around the ids in use', async () => {
  expect(await read('id,query,relevant\n,502,\n1,y,"[""a,b""]"')).toEqual([
    { id: '2', text: '502', relevant: {} },
    { id: '1', text: 'y', relevant: { 'a,b': 1 } },
  ]);
});

it('reads another encoding only when told', async () => {
  const bytes = Buffer.from(CSV, 'latin1');
  await expect(read(bytes)).rejects.toThrow('not valid utf-8');
  expect(await read(bytes, { encoding: 'windows-1252' })).toEqual(EXPECTED);
});

it.each([
  ['', 'No header names'],
  ['refund,12', 'No header names'],
  ['query,relevant\n', 'There are no queries'],
  ['Title\nquery,relevant\nopen, today,a', 'labels:3: This row has more cells'],
  ['query,relevant\nx,a\n,b', 'labels:3: This row has no query'],
  ['query,relevant\n"x,a\ny,b', 'Quote Not Closed'],
  ['query,doc,grade\nx,a,', 'labels:2: "" is not a grade'],
  ['id,query,relevant\n1,x,a\n1,y,b', 'labels:3: Another query has the id "1"'],
  ['{"query":"x","relevant":["a"]}\n{"query":"y"}', 'labels:2: The query or its relevant ids are missing'],
  ['{"query":"x","relevant":[12345678901234567890]}', 'is not an id'],
])('names the fault in %j', async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});
