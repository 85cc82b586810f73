import { describe, expect, test } from 'vitest';
import { recognize } from './recognize.ts';

const seen = (query, options) =>
  recognize(query, options).map(({ text, kind, codeShaped }) => [text, kind, codeShaped]);

describe.each([
  ['code', ['KX-TG6645B', 'kxtg6645b', 'WNDR37AV-100NAS', '910-001752', 'LU.SFT02.068', 'MC939LL/A']],
  ['ticket', ['SKU-12345', 'OPS-4417', '#8812']],
  ['error-code', ['ERR_TLS_CERT_ALTNAME_INVALID', 'ECONNREFUSED', 'ENOENT', '0x80070005', 'ORA-00942', 'TS2345']],
  ['standard', ['RFC 7519', 'rfc7519', 'CVE-2021-44228', 'ISO 8601', 'IEEE 802.11ac']],
  ['version', ['v3.10.2', '20.19.0', '1.0.0-beta.2']],
  ['hash', ['9303a71f', 'd41d8cd98f00b204e9800998ecf8427e']],
  ['uuid', ['123e4567-e89b-12d3-a456-426614174000']],
  ['path', ['/etc/hosts', './src/main.ts', 'C:\\Users\\me', '@scope/name', '.gitignore']],
  ['address', ['help@example.org', 'https://example.org/a?b=1', '10.0.0.1:8080', 'fe80::1']],
  ['flag', ['--no-verify', '--max-old-space-size']],
  ['symbol', ['useEffect', 'max_retry_count', 'fs.readFile', 'std::vector', 'TypeError', 'parse()']],
  ['number', ['602956006664']],
])('a %s', (kind, texts) => {
  test.each(texts)('%s is a code alone and in a sentence', (text) => {
    expect(seen(text)).toEqual([[text, kind, true]]);
    expect(seen(`what do we know about (${text}), if anything?`)).toEqual([[text, kind, true]]);
  });
});

test.each(['BRCA1', 'p53', 'IL-6', 'JWT', 'C++', 'iPhone', 'mRNA', 'COVID-19'])('%s is a name and no code', (text) => {
  expect(recognize(`tell me about ${text} today`)).toMatchObject([{ text, codeShaped: false }]);
});

test.each([
  'refund within 30 days',
  'what happened in 2019',
  'a well-known state-of-the-art method',
  'a 16GB card for $1,299.99 at 20% off',
  'open 24/7 from 10:30 on 2024-03-01',
  'the 1990s and the 21st century',
  'e.g. a 5-year-old, and/or part 2',
  'a city of 250000 people',
  'HOW DO I RETURN THIS',
  '',
])('%j has no identifier', (query) => {
  expect(seen(query)).toEqual([]);
});

test('the words beside a number say what it is', () => {
  expect(seen('error code 502')).toEqual([['502', 'error-code', true]]);
  expect(seen('getting a 404 error')).toEqual([['404', 'error-code', true]]);
  expect(seen('where is order 4471')).toEqual([['4471', 'code', true]]);
  expect(seen('firmware 4.12 notes')).toEqual([['4.12', 'version', true]]);
  expect(seen('502 people came')).toEqual([]);
});

test('codes are found in scripts without spaces, and in full-width letters', () => {
  expect(recognize('请问KX-TG6645B多少钱')).toMatchObject([{ key: 'kxtg6645b', start: 2, end: 12 }]);
  expect(recognize('ＳＫＵ－１２３４５')).toMatchObject([{ key: 'sku12345' }]);
});

test('a code typed with spaces also has the key of its joined spelling', () => {
  expect(recognize('cordless kx tg6645b for sale').at(-1).keys).toEqual(['tg6645b', 'kxtg6645b']);
  expect(recognize('v3.10.2')[0].keys).toEqual(['v3.10.2', '3.10.2']);
});

test('patterns go ahead of the built-in rules, and can change what a built-in kind does', () => {
  const patterns = [
    { kind: 'room', pattern: /\broom [a-z]\d/iy, filter: { type: 'room' } },
    { kind: 'error-code', filter: { type: 'error' } },
    { kind: 'symbol', guaranteed: false },
  ];
  expect(recognize('ENOENT from readFile in Room B2', { patterns })).toMatchObject([
    { text: 'ENOENT', filter: { type: 'error' }, codeShaped: true },
    { text: 'readFile', codeShaped: false },
    { text: 'Room B2', kind: 'room', key: 'roomb2', filter: { type: 'room' }, codeShaped: true },
  ]);
});

test('any run of words that is a known code is an identifier, and an everyday word only alone is a code', () => {
  const isCode = (key) => ['bluejay', 'oakxl'].includes(key);
  expect(seen('price of oak xl', { isCode })).toEqual([['oak xl', 'field', true]]);
  expect(seen('bluejay', { isCode })).toEqual([['bluejay', 'field', true]]);
  expect(seen('feeding a bluejay', { isCode })).toEqual([['bluejay', 'field', false]]);
});

test('a pasted log gives a bounded list, codes first', () => {
  const found = recognize(`${'see NASA and '.repeat(2000)}OPS-4417`);
  expect(found).toHaveLength(32);
  expect(found.at(-1).text).toBe('OPS-4417');
});

test.each([
  ['why do I get a 502 bad gateway', '502'],
  ['call 1-800-555-0199 today', '1-800-555-0199'],
  ['what is new in Python 3.11', '3.11'],
  ['is X-Request-Id logged', 'X-Request-Id'],
  ['where is #ff00aa used', '#ff00aa'],
])('"%s" has the code %s', (query, text) => {
  expect(recognize(query)).toMatchObject([{ text, codeShaped: true }]);
});
