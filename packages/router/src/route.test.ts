import { expect, test } from 'vitest';
import { route } from './route.ts';

const holding = (counts, documents = 1000) => ({ documents, frequency: (key) => counts[key] ?? 0 });

test.each([
  'SKU-12345',
  'error code 502',
  'RFC 7519 JWT expiry',
  'ERR_TLS_CERT_ALTNAME_INVALID',
  'v3.10.2',
  'useEffect',
])('%s goes BM25-first with a guarantee', (query) => {
  const { strategy, identifiers, weights, reason } = route(query);
  expect(strategy).toBe('bm25-first');
  expect(identifiers[0].guaranteed).toBe(true);
  expect(weights[0]).toBeGreaterThan(weights[1]);
  expect(weights[0] + weights[1]).toBeCloseTo(1, 12);
  expect(reason).toContain(identifiers[0].text);
});

test.each(['How do I get my money back?', 'how do I log out securely', 'What is RAG?', '¿Cómo devuelvo?', ''])(
  '%j goes vector-first',
  (query) => {
    expect(route(query).strategy).toBe('vector-first');
    expect(route(query).identifiers.some(({ guaranteed }) => guaranteed)).toBe(false);
  },
);

test('the vector share falls as more of the query is identifiers', () => {
  const shares = ['why is the screen of my KX-TG6645B blank', 'KX-TG6645B battery', 'KX-TG6645B'].map(
    (query) => route(query).weights[1],
  );
  expect(shares[0]).toBeGreaterThan(shares[1]);
  expect(shares[1]).toBeGreaterThan(shares[2]);
});

test('a code that most documents hold neither leads nor is guaranteed', () => {
  expect(route('install v3.10.2', holding({ 'v3.10.2': 3 })).identifiers).toMatchObject([{ guaranteed: true }]);
  expect(route('install v3.10.2', holding({ 'v3.10.2': 900 }))).toMatchObject({
    strategy: 'vector-first',
    identifiers: [{ guaranteed: false, found: true }],
  });
});

test('a missing identifier is reported with the nearest ones', () => {
  const { identifiers, reason } = route('SKU-12346', { ...holding({}), nearest: () => ['sku12345'] });
  expect(identifiers).toMatchObject([{ found: false, guaranteed: false, nearest: ['sku12345'] }]);
  expect(reason).toContain('"SKU-12346" was not found. The nearest in the index: "sku12345".');
});

test('unknown words favour meaning, and a script that the model cannot read favours keywords', () => {
  expect(route('cómo devuelvo', { known: 0 }).weights[1]).toBeGreaterThan(route('cómo devuelvo').weights[1]);
  expect(route('图书馆几点开门', { readability: 0, known: 0 }).strategy).toBe('bm25-first');
});

test.each([
  ['KX-TG6645B', ['KX-TG6645B', 'KX TG6645B', 'KXTG6645B']],
  ['sku12345', ['sku12345', 'sku-12345', 'sku 12345']],
  ['RFC 7519', ['RFC 7519', 'RFC-7519', 'RFC7519']],
  ['v3.10.2', ['v3.10.2', '3.10.2']],
  ['/etc/hosts', ['/etc/hosts']],
  ['C++', ['C++']],
])('%s lists its spellings', (query, spellings) => {
  expect(route(query).identifiers[0].spellings).toEqual(spellings);
});

test.each([
  ['INVALID_QUERY', [42]],
  ['LIMIT_EXCEEDED', ['a'.repeat(40_000)]],
  ['INVALID_OPTION', ['a', { known: 2 }]],
  ['INVALID_OPTION', ['a', { frequency: 3 }]],
  ['INVALID_OPTION', ['a', {}, { patterns: [{ kind: 'mine', pattern: 'x+' }] }]],
  ['INVALID_OPTION', ['a', {}, { patterns: [{ kind: 'mine' }] }]],
  ['INVALID_OPTION', ['a', {}, { pattern: [] }]],
])('bad input is refused with %s', (code, call) => {
  expect(() => route(...call)).toThrow(expect.objectContaining({ code }));
});
