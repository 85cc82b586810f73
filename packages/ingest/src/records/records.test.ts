import { expect, it } from 'vitest';
import { SeenIds } from '../read/seen-ids.ts';
import { read } from '../testing/read.ts';

const ROWS = [
  { id: 'a', title: 'Café', text: 'Crème', price: 2 },
  { id: 'b', title: 'Tea', text: 'Green', price: 3 },
];
const LINES = ROWS.map((row) => JSON.stringify(row)).join('\n');

it.each([
  ['a.jsonl', LINES],
  ['a.json', LINES],
  ['export', LINES],
  ['a.jsonl', JSON.stringify(ROWS, null, 2)],
  ['a.json', `// rows\n${JSON.stringify({ total: 2, data: { items: ROWS } })}`],
  ['a.json', JSON.stringify(Object.fromEntries(ROWS.map(({ id, ...rest }) => [id, rest])))],
])('finds the records in %s: %j', async (name, content) => {
  const expected = ROWS.map(({ price, ...rest }) => ({ ...rest, metadata: { price } }));
  expect((await read(name, content)).documents).toMatchObject(expected);
});

it('reads JSON without records as source code, and keeps long ids exact', async () => {
  expect((await read('tsconfig.json', '{ "strict": true }')).texts).toEqual(['{ "strict": true }']);
  expect((await read('a.jsonl', '{"id":12345678901234567891,"text":"x"}')).ids).toEqual(['12345678901234567891']);
});

it('names a broken line', async () => {
  expect((await read('a.jsonl', `${LINES}\n\n{"id": }`)).problems).toMatch(/"a.jsonl": Line 4 is not JSON/);
});

it('says which columns it chose, and lets the caller choose others', async () => {
  const table = 'Ticket ID,Subject,Body,Team,__proto__\nT-1,Down,It fails,web,x';
  expect((await read('a.csv', table)).notes).toMatch(/id is "Ticket ID"; the title is "Subject"; the text is .*"Body"/);
  const { documents } = await read('a.csv', table, { columns: { id: false, title: false, text: ['team', 'subject'] } });
  expect(documents).toMatchObject([{ id: '1', text: 'web\n\nDown', metadata: { Body: 'It fails' } }]);
  expect(Object.keys(documents[0].metadata)).toContain('__proto__');
  expect((await read('a.csv', table, { columns: { id: 'sku' } })).problems).toContain('Choose from "Ticket ID"');
});

it('keeps and reports rows whose id is taken or missing', async () => {
  const { ids, problems } = await read('a.csv', 'id,text\n1,a\n1~2,b\n1,c\n,d');
  expect(ids).toEqual(['1', '1~2', '1~3', 'row-4']);
  expect(problems).toMatch(/Line 5 has no "id".*Line 4 repeats the id "1"/s);
});

it('tells new ids from seen ones as a set does', () => {
  const [seen, set] = [new SeenIds(), new Set()];
  const ids = Array.from({ length: 50_000 }, (_, i) => `id-${(i * i) % 30_011}`);
  expect(ids.map((id) => seen.add(id))).toEqual(ids.map((id) => set.size < set.add(id).size));
});
