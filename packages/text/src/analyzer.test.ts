import { expect, test } from 'vitest';
import { Analyzer, excerpt, fold, identifierKey, sentences } from './index.ts';

const analyzer = new Analyzer();
const tokens = (text, kind) => analyzer.analyze(text).flatMap((token) => (token.kind === kind ? token.text : []));

test.each([
  ['Error 502: (RFC 7519).', ['error', '502', 'rfc', '7519'], []],
  ['KX-TG6645B', ['kx', 'tg6645b'], ['kxtg6645b']],
  ['v3.10.2, C++ and F#', ['v3.10.2', 'c++', 'and', 'f#'], []],
  ['max_retry_count', ['max', 'retry', 'count'], ['maxretrycount']],
  ['run --force', ['run', 'force'], ['--force']],
  ["Newton's won't", ['newton', "won't"], []],
  ['ＡＢＣ Crème İzmir', ['abc', 'creme', 'izmir'], []],
])('%s', (text, words, wholes) => {
  expect([tokens(text, 'word'), tokens(text, 'whole')]).toEqual([words, wholes]);
});

test('mixed words have pieces, and unspaced scripts have bigrams', () => {
  expect(tokens('parseHTTPResponse utf8', 'piece')).toEqual(['parse', 'http', 'response', 'utf']);
  expect(tokens('图书馆 ok', 'bigram')).toEqual(['图书', '书馆']);
});

test('offsets point into the text as it was given', () => {
  const text = '🧭 Cre\u0300me ﬁsh';
  expect(analyzer.analyze(text).map(({ start, end }) => text.slice(start, end))).toEqual(['🧭', 'Cre\u0300me', 'ﬁsh']);
});

test('words are stemmed, and stop words marked', () => {
  expect(analyzer.analyze('the drying dried').map(({ term, stop }) => [term, stop])).toEqual([
    ['the', true],
    ['dri', false],
    ['dri', false],
  ]);
});

test('folding and keys remove what does not matter, and no more', () => {
  expect([fold('Straße'), fold('ΟΔΌΣ'), fold('が')]).toEqual(['strasse', 'οδοσ', 'が']);
  expect(['KX-TG6645B', 'kx tg6645b', '1.10.2'].map(identifierKey)).toEqual(['kxtg6645b', 'kxtg6645b', '1.10.2']);
});

test('sentences end at stops, but not at abbreviations', () => {
  const text = 'Dr. Lee left. Why? 好。对';
  expect(sentences(text).map(({ start, end }) => text.slice(start, end))).toEqual([
    'Dr. Lee left.',
    'Why?',
    '好。',
    '对',
  ]);
});

test('an excerpt holds its core and keeps to its length', () => {
  const text = 'One two three four. Five six seven eight nine ten eleven twelve thirteen fourteen.';
  const { start, end } = excerpt(text, { start: 25, end: 28 }, 30);
  expect(text.slice(start, end)).toBe('Five six seven eight nine ten');
});
