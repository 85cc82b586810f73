import { Random } from '@hybrid/testkit';
import { loadLanguage } from '@hybrid/text';
import { describe, expect, test } from 'vitest';
import { found, indexOf } from './testing/search.ts';

/** The wanted text is long and comes last, so that neither its length nor its id helps it. */
const FILLER = 'sits among many further ordinary words about nothing much here';

test.each([
  ['C++ guide', 'guide to C++', ['C guide', 'C# guide']],
  ['.NET guide', 'guide to .NET', ['net guide', 'fishing net']],
  ['INV-2044', 'INV-2044', ['INV-9 and PO-2044', 'INV-2404']],
  ['pool_max_size', 'pool_max_size', ['max pool size', 'pool_min_size']],
  ['work_mem', 'work_mem', ['maintenance_work_mem maintenance_work_mem']],
  ['pool', 'db_pool_size', ['poll', 'size']],
  ['3.10', 'Python 3.10', ['Python 10.3', 'Python 3.1.10']],
  ['/etc/ssh/config', '/etc/ssh/config', ['ssh config etc', '/etc/ntp/config']],
  ['ana@example.com', 'ana@example.com', ['ana@example.org, bo@example.com']],
  ['readFileSync', 'fs.readFileSync', ['read file, then sync', 'readFile']],
  ['effect', 'useEffect', ['affect']],
  ['7519', '(RFC 7519).', ['7518']],
  ['kxtg6645b', 'KX-TG6645B', ['KX-TG6445B']],
  ['KX-TG6645B', 'kxtg6645b', ['KX-TG6445B']],
  ['KX TG6645B', 'kxtg6645b', ['KX-TG6445B']],
  ['kxtg6645b', 'KX TG6645B', ['KX TG6445B']],
  ['ERR_NO_SUCH_HOST_NAME', 'codes.ERR_NO_SUCH_HOST_NAME', ['ERR_NO_NAME such host']],
  ['/var/log/app/out.log', '/var/log/app/out.log:12', ['/var/app/log/out.log']],
  ['pool_sizes', 'pool_sizes', ['pool_size']],
  ['isLoading', 'isLoading', ['isLoaded']],
  ['useEffect', 'useEffect', ['Use effect pedals']],
  ['HTTPServer', 'HTTPServer', ['HTTP server']],
  ['vitamin a deficiency', 'vitamin A deficiency', ['vitamin C deficiency']],
  ['turn off sync', 'turn off sync', ['turn on sync']],
  ['wi-fi', 'wifi', ['wire']],
  ['STRASSE café', 'Straße Cafe\u0301', ['Strand']],
  ['ΟΔΟΣ', 'οδός', ['οδηγός']],
  ['hepatitis A', 'hepatitis A', ['hepatitis B', 'a hepatitis test']],
  ['log out', 'log out', ['log in', 'out of the log']],
  ['the IT budget', 'IT budget', ['budget', 'the budget']],
  ['let it be', 'let it be', ['let them all go home early today']],
  ['who are you', 'who are you', ['you are who', 'are you']],
  ['東京タワー', '東京タワーの高さ', ['京都の東', 'タワービル']],
  ['โรงเรียน', 'ฉันไปโรงเรียนทุกวัน', ['โรงแรม']],
  ['iPhone', '新款iPhone手机壳', ['手机']],
])('%s finds "%s" first', (query, wanted, others) => {
  expect(found(indexOf([...others, `${wanted} ${FILLER}`]), query)[0]).toBe(others.length);
});

test('a language brings its stems and stop words', async () => {
  const index = indexOf(['die Häuser am Fluss', 'die Brücke'], { language: await loadLanguage('de') });
  expect(found(index, 'die Hauses')).toEqual([0]);
});

test('an analyzer can keep words as they are written', () => {
  expect(found(indexOf(['running', 'run'], { analyzer: { stemming: false } }), 'run')).toEqual([1]);
});

describe('syntax', () => {
  const index = indexOf([
    'rm -rf removes a folder',
    'rm removes a file',
    'a folder of the files',
    { title: 'big', text: 'folder' },
  ]);

  test('is not obeyed by default', () => {
    expect(found(index, 'rm -rf')).toEqual([0, 1]);
    expect(found(index, '"file removes"')).toContain(1);
  });

  test.each([
    ['rm -rf', [1]],
    ['+folder removes', [0, 2, 3]],
    ['"folder of the file"', [2]],
    ['“removes a file”', [1]],
    ['"big folder"', []],
    ['"removes folder"', []],
    ['+zebra folder', []],
    ['-rm', []],
    ['rm --rf "', [0, 1]],
  ])('%s', (query, expected) => expect(found(index, query, { syntax: true })).toEqual(expected));
});

describe('search as you type', () => {
  const index = indexOf(['carpet', `car ${FILLER}`, 'red carton', 'running shoes', 'KX-TG6645B', 'cat', 'red cars']);

  test('reads the last word as a prefix, below the word itself', () => {
    expect(found(index, 'car', { prefix: true })).toEqual([6, 1, 0, 2]);
    expect(found(index, 'car ', { prefix: true })).toEqual([6, 1]);
    expect(found(index, 'runni', { prefix: true })).toEqual([3]);
    expect(found(index, 'kxtg66', { prefix: true })).toEqual([4]);
    expect(found(index, 'red cart', { prefix: true, match: 'all' })).toEqual([2]);
  });

  test('completes with words that go with the earlier ones', () => {
    expect(index.complete('ca', { limit: 2 })).toEqual([
      { text: 'car', count: 2 },
      { text: 'carpet', count: 1 },
    ]);
    expect(index.complete('Red ca').map(({ text }) => text)).toEqual(['Red cars', 'Red carton']);
    expect(index.complete('runn')).toEqual([{ text: 'running', count: 1 }]);
    expect(index.complete('')).toEqual([]);
  });
});

describe('typos', () => {
  const index = indexOf(['copper kettle', 'cooper barrel', 'SKU-12345', 'useEffect', 'refrigerator', 'молоко']);

  test.each([
    ['ketle', 0],
    ['kettel', 0],
    ['refridgerater', 4],
    ['малоко', 5],
  ])('%s is corrected only on request', (query, id) => {
    expect(found(index, query)).toEqual([]);
    expect(found(index, query, { typos: true })).toEqual([id]);
  });

  test('a known word is left alone, and an exact match wins', () => {
    expect(found(index, 'cooper', { typos: true })).toEqual([1]);
    expect(found(index, 'ketle barrel', { typos: true })).toEqual([1, 0]);
  });

  test.each(['12346', 'sku12346', 'useEfect'])('the identifier %s is never corrected', (query) => {
    expect(index.suggest(query)).toBeUndefined();
    expect(index.search(query, { typos: true })).toEqual(index.search(query));
  });

  test('suggests the query as it was meant', () => {
    expect(index.suggest('a Copper ketle?')).toBe('a Copper kettle?');
  });
});

test('synonyms go one way or both, span words, and change without re-indexing', () => {
  const index = indexOf(['sofa', 'couches', 'New York', 'NYC', 'York is new', 'laptop', 'macbook']);
  index.setSynonyms([['sofa', 'couch'], ['nyc', 'new york'], { from: 'laptop', to: ['macbook'] }]);
  expect(found(index, 'sofas')).toEqual([0, 1]);
  expect(found(index, 'nyc')).toEqual([3, 2]);
  expect(found(index, 'new york', { match: 'all' }).sort()).toEqual([2, 3, 4]);
  expect([found(index, 'laptop'), found(index, 'macbook')]).toEqual([[5, 6], [6]]);
  index.setSynonyms([]);
  expect(found(index, 'sofa')).toEqual([0]);
});

test('metadata fields are searched, and a search can name its fields', () => {
  const documents = [{ text: 'kettle', metadata: { tags: ['red', 'steel'] } }, 'red steel'];
  const index = indexOf(documents, { fields: { 'metadata.tags': {} } });
  expect(found(index, 'steel', { fields: ['metadata.tags'] })).toEqual([0]);
  expect(found(index, '"red steel"', { syntax: true })).toEqual([1]);
  expect(() => index.search('x', { fields: ['tags'] })).toThrow(/"metadata.tags"/);
});

test('no query is an error', () => {
  const random = new Random(1);
  const bits = [
    ...'"“+-*()[\\.:/_#@ \n\0',
    'a',
    'the',
    'C++',
    'sku-1',
    '12',
    '図書',
    '🧭',
    '\ud83d',
    'é',
    '\u0301',
    'useIt',
    '__proto__',
  ];
  const text = () => Array.from({ length: random.int(0, 14) }, () => random.pick(bits)).join('');
  const index = indexOf(Array.from({ length: 200 }, text), { store: ['text'], synonyms: [['a', 'sku 1']] });
  for (let i = 0; i < 500; i++) {
    const [query, flag] = [text(), () => random.chance(0.5)];
    const options = { syntax: flag(), prefix: flag(), typos: flag(), match: flag() ? 'all' : 'any', highlight: true };
    for (const { score, snippet, document } of index.search(query, options)) {
      expect(score > 0 && Number.isFinite(score), query).toBe(true);
      expect(document.text.slice(snippet.start, snippet.end)).toBe(snippet.text);
    }
    index.complete(query);
  }
});
