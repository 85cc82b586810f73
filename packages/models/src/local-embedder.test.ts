import { Random } from '@hybrid/testkit';
import { describe, expect, it } from 'vitest';
import { localEmbedder } from './index.ts';
import reference from './testing/fixtures/reference.json' with { type: 'json' };
import { coded, cosine, embedderOf, gap, TEXTS, tinyFolder } from './testing/models.ts';

// These need 700 MB of other models.
const withAllModels = { skip: !process.env.HYBRID_ALL_MODELS, timeout: 600_000 };

describe(`float32 matches ${reference.madeWith}`, withAllModels, () => {
  it.each(Object.entries(reference.embedders))('%s', async (model, { query, documents }) => {
    const embedder = embedderOf({ model, precision: 'float32' });
    const [asQuery, vectors] = await Promise.all([embedder.embedQuery(TEXTS[0]), embedder.embedDocuments(TEXTS)]);
    expect(gap(asQuery, query)).toBeLessThan(1e-4);
    for (const [i, vector] of vectors.entries()) expect(gap(vector, documents[i]), `text ${i}`).toBeLessThan(1e-4);
  });
});

describe('int8 stays close to float32', withAllModels, () => {
  it.each([
    ['a published ONNX graph', 'all-MiniLM-L6-v2'],
    ['safetensors', 'intfloat/e5-small-v2'],
  ])('from %s', async (_, model) => {
    const [narrow, wide] = await Promise.all(
      ['int8', 'float32'].map((precision) => embedderOf({ model, precision }).embedDocuments(TEXTS)),
    );
    for (const [i, vector] of narrow.entries()) expect(cosine(vector, wide[i]), `text ${i}`).toBeGreaterThan(0.97);
  });
});

it('gives a text the same vector alone as in a batch', async () => {
  const embedder = embedderOf({ workers: 2 });
  const batch = await embedder.embedDocuments([...TEXTS, ...TEXTS.toReversed()]);
  for (const [i, text] of TEXTS.entries()) {
    const [alone] = await embedder.embedDocuments([text]);
    expect([batch[i], batch.at(-1 - i)]).toEqual([alone, alone]);
  }
});

it('finds an English policy from Spanish and Chinese with the multilingual model', withAllModels, async () => {
  const embedder = embedderOf({ model: 'paraphrase-multilingual-MiniLM-L12-v2' });
  const [policy, ...others] = await embedder.embedDocuments([
    'Returns: send any item back within 30 days for a refund.',
    'Shipping takes three to five working days.',
    'Reset your password from the sign-in page.',
  ]);
  for (const query of ['¿Cómo devuelvo?', '怎么退货？']) {
    const vector = await embedder.embedQuery(query);
    for (const other of others) expect(cosine(vector, policy)).toBeGreaterThan(cosine(vector, other));
  }
  expect(await embedder.readability('退货 возврат')).toBe(1);
});

it('says how much of a text the English model can read', async () => {
  const embedder = embedderOf();
  expect(await Promise.all(['café 502', '退货', 'ab 退货', '502'].map(embedder.readability))).toEqual([1, 0, 0.5, 1]);
});

describe('split', () => {
  it('cuts at sentences into even pieces, each of which the model reads to its end', async () => {
    const embedder = embedderOf();
    const [lead, text] = ['Complaints\n', TEXTS.at(-1)];
    const pieces = (await embedder.split(text, { lead })).map(({ start, end }) => text.slice(start, end));
    expect(pieces.join('')).toBe(text);
    // 80 sentences of 13 tokens, in a window of 256.
    expect(pieces.map((piece) => piece.split('. ').length - 1)).toEqual([16, 16, 16, 16, 16]);
    const changed = (piece) => lead + piece.replace(/\. $/, '!');
    const [piece, otherPiece, whole, otherWhole] = await embedder.embedDocuments(
      [pieces[0], text].flatMap((part) => [lead + part, changed(part)]),
    );
    expect(piece).not.toEqual(otherPiece);
    expect(whole).toEqual(otherWhole);
  });

  it('loses nothing, overfills no window and cuts no character, whatever the text', async () => {
    const embedder = embedderOf({ model: tinyFolder() });
    const random = new Random(1);
    const parts = ['a', 'word', 'x'.repeat(60), ' ', ' ', '. ', '\n\n', '\r\n', '退', '👩‍👩‍👧', 'e\u0301', '🇩🇪'];
    for (let round = 0; round < 60; round++) {
      const text = Array.from({ length: random.int(0, 120) }, () => random.pick(parts)).join('');
      const spans = await embedder.split(text);
      const pieces = spans.map(({ start, end }) => text.slice(start, end));
      const starts = new Set([0, ...Array.from(new Intl.Segmenter().segment(text), ({ index }) => index)]);
      expect(pieces.join('')).toBe(text);
      expect(spans.filter(({ start }) => !starts.has(start))).toEqual([]);
      for (const piece of pieces) expect(await embedder.split(piece)).toHaveLength(1);
    }
  });
});

it('gives each model one name', () => {
  for (const model of [undefined, 'all-MiniLM-L6-v2', 'Xenova/all-MiniLM-L6-v2']) {
    expect(localEmbedder({ model }).model).toBe('sentence-transformers/all-MiniLM-L6-v2');
  }
  expect(localEmbedder({ model: '.' }).model).toBe(process.cwd());
});

it.each([{ model: 'a/../b' }, { model: '' }, { workers: 0 }, { precision: 'int4' }, { cache: 'x' }])(
  'refuses %j',
  (options) => expect(() => localEmbedder(options)).toThrow(expect.objectContaining(coded('INVALID_OPTION'))),
);

it('refuses what is not text', async () => {
  const embedder = embedderOf();
  await expect(embedder.embedDocuments('one')).rejects.toMatchObject(coded('INVALID_DOCUMENT'));
  await expect(embedder.embedDocuments(['one', null])).rejects.toMatchObject(coded('INVALID_DOCUMENT'));
  await expect(embedder.embedQuery('x'.repeat(32_769))).rejects.toMatchObject(coded('LIMIT_EXCEEDED'));
});
