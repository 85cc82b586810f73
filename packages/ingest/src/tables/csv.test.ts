import { gzipSync } from 'node:zlib';
import { Random } from '@hybrid/testkit';
import { expect, it } from 'vitest';
import { readBytes } from '../index.ts';
import { read } from '../testing/read.ts';

const PLAIN = 'sku,name,price,added\n00123,Café,1240.5,2024-01-15\nB-2,Tea,3,2024-02-03\n';
const EXPECTED = [
  { id: '00123', title: 'Café', metadata: { sku: '00123', price: 1240.5, added: '2024-01-15' } },
  { id: 'B-2', title: 'Tea', metadata: { sku: 'B-2', price: 3, added: '2024-02-03' } },
];

it.each(
  Object.entries({
    plain: PLAIN,
    'for Windows': `\ufeff${PLAIN.replaceAll('\n', '\r\n')}`,
    'as UTF-16 with tabs': Buffer.from(`\ufeff${PLAIN.replaceAll(',', '\t')}`, 'utf16le'),
    'with a declared separator': `sep=|\n${PLAIN.replaceAll(',', '|')}`,
    'in German': 'sku;name;price;added\n00123;Café;1.240,50 €;15.01.2024\nB-2;Tea;3,00 €;03.02.2024\n',
    'in American': 'sku, name, price, added\n="00123", Café, "$1,240.50", 1/15/2024\nB-2, Tea, $3, 2/3/2024\n',
    'under a title': `Stock,,,\nExported,2024-05-01,,\n,,,\n${PLAIN}\n,,,\n`,
    'under group names': `Item,Item,Sale,Sale\n${PLAIN}`,
    'under merged group names': `Details,,Sale,\n${PLAIN}`,
    'with its header repeated': PLAIN.replace('B-2', 'sku,name,price,added\nB-2'),
  }),
)('reads a table saved %s', async (_, content) => {
  expect(await read('a.csv', content)).toMatchObject({ documents: EXPECTED, problems: '' });
});

it('reads another encoding only when told, and looks inside gzip', async () => {
  const bytes = Buffer.from(PLAIN, 'latin1');
  expect((await read('a.csv', bytes)).problems).toContain('not UTF-8');
  expect((await read('a.csv.gz', gzipSync(bytes), { encoding: 'windows-1252' })).documents).toMatchObject(EXPECTED);
});

it.each([
  [
    ['(5.00)', '−2', '12%', '1 234.5', 'n/a', '１２'],
    [-5, -2, 0.12, 1234.5, undefined, 12],
  ],
  [
    ['1', '2', '3', 'call us'],
    [1, 2, 3, 'call us'],
  ],
  [
    ['12', '007'],
    ['12', '007'],
  ],
  [
    ['12', '12345678901234567'],
    ['12', '12345678901234567'],
  ],
  [
    ['TRUE', 'false'],
    [true, false],
  ],
  [
    ['31/01/2024 1:05 PM', '2 Feb 2024', 'March 3, 2024'],
    ['2024-01-31T13:05:00', '2024-02-02', '2024-03-03'],
  ],
])('gives the column %j a type', async (cells, expected) => {
  const { documents } = await read('a.tsv', ['id\tvalue', ...cells.map((cell, i) => `${i}\t${cell}`)].join('\n'));
  expect(documents.map(({ metadata }) => metadata?.value)).toEqual(expected);
});

it('says when a number or a date can be read two ways, and guesses neither', async () => {
  const table = 'id;price;day\n1;1.234;01/02/2024';
  const { documents, notes } = await read('a.csv', table);
  expect(documents[0].metadata).toEqual({ price: '1.234', day: '01/02/2024' });
  expect(notes).toMatch(/two numbers.*two dates/s);
  expect((await read('a.csv', table, { decimal: ',' })).documents[0].metadata.price).toBe(1234);
});

it('says when it takes a point that could group thousands as a decimal point', async () => {
  const { documents, notes } = await read('a.tsv', 'id\tcount\n1\t1.500\n2\t3');
  expect(documents[0].metadata.count).toBe(1.5);
  expect(notes).toContain('"1.500" in "count" is read as 1.5');
  expect((await read('a.tsv', 'id\tcount\n1\t1.500\n2\t0.25')).notes).not.toContain('is read as');
});

it('keeps a header whose first row of data looks like one', async () => {
  const { documents } = await read('a.csv', 'name,maps to,kind\ntitle,subject,text');
  expect(documents).toMatchObject([{ title: 'title', metadata: { 'maps to': 'subject' } }]);
});

it('loses no row of a table with no header, or of tab-separated text with bare quotes', async () => {
  const { texts, notes } = await read('a.tsv', '1\t"Big" deal\n2\t"open\n3\t5" nail\n');
  expect(texts).toEqual(['"Big" deal', '"open', '5" nail']);
  expect(notes).toContain('no header');
});

it.each([
  ['id,text\n1,ok\n2,"open\n3,next\n', 'A quote on line 3 is not closed'],
  ['id,text\n1,"open\n2,"next"\n3,last\n', 'A quote on line 2 is not closed'],
  ['id,text\n1,ok\n2,one, two\n', 'Line 3 has more cells than the header'],
])('names the line at fault in %j', async (content, message) => {
  expect((await read('a.csv', content)).problems).toContain(message);
});

it('gives back random cells and their lines, wherever the chunks end', async () => {
  const random = new Random(5);
  const word = () => random.pick(['é', '😀', '"', ',', ';', '\n', ' ', 'word']);
  const texts = Array.from({ length: 5000 }, () => `<${Array.from({ length: random.int(0, 12) }, word).join('')}>`);
  const content = ['id,text', ...texts.map((text, i) => `${i},"${text.replaceAll('"', '""')}"`)].join('\n');
  const { documents } = await read('a.csv', content.replaceAll('\n', '\r\n'));
  expect(documents.map(({ text }) => text)).toEqual(texts);
  expect(documents.at(-1).location.line).toBe(content.slice(0, content.indexOf('\n4999,')).split('\n').length + 1);
});

it('reads no further ahead than it must, and closes the stream when left', async () => {
  let [chunks, closed] = [0, false];
  async function* endless() {
    try {
      yield Buffer.from('text\n');
      for (; ; chunks++) yield Buffer.from('a row of text\n'.repeat(1000));
    } finally {
      closed = true;
    }
  }
  for await (const { id } of readBytes('a.csv', endless())) if (id.endsWith('#20000')) break;
  expect(chunks).toBeLessThan(40);
  expect(closed).toBe(true);
});
