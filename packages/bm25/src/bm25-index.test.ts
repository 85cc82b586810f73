import { readFileSync } from 'node:fs';
import { Random } from '@hybrid/testkit';
import { loadLanguage } from '@hybrid/text';
import { describe, expect, test } from 'vitest';
import { Bm25Index } from './index.ts';
import { found, indexOf } from './testing/search.ts';

const code = (code) => expect.objectContaining({ code });

describe('highlights', () => {
  test.each([
    ['run', 'He was Running, and runs.', ['Running', 'runs']],
    ['creme', 'Une cre\u0300me brûlée', ['cre\u0300me']],
    ['kxtg6645b', 'Buy the KX TG6645B now', ['KX TG6645B']],
    ['KX TG6645B', 'Buy the KX-TG6645B now', ['KX-TG6645B']],
    ['effect', '🧭 call useEffect()', ['Effect']],
    ['图书馆', '书店旁的市立图书馆', ['图书馆']],
    ['the vitamin A', 'A dose of the vitamin A', ['vitamin A']],
  ])('%s in "%s"', (query, text, marked) => {
    const [{ highlights }] = indexOf([text], { store: ['text'] }).search(query, { highlight: true });
    expect(highlights.text.map(({ start, end }) => text.slice(start, end))).toEqual(marked);
  });

  test('a snippet is the sentence with most of the query', () => {
    const padding = 'Nothing happens in this sentence. '.repeat(20);
    const text = `Copper is a metal. ${padding}Descale a copper kettle with vinegar. ${padding}`;
    const [{ snippet }] = indexOf([text], { store: ['text'] }).search('copper kettle', { highlight: true });
    expect(snippet.text).toMatch(/^Descale a copper kettle.*\.$/);
    expect(snippet.text.length).toBeLessThanOrEqual(240);
    expect(snippet.highlights.map(({ start, end }) => text.slice(start, end))).toEqual(['copper', 'kettle']);
  });

  test('a snippet never cuts a character', () => {
    const text = `${'👩‍🔬'.repeat(100)}kettle${'👩‍🔬'.repeat(100)}`;
    const [{ snippet }] = indexOf([text], { store: ['text'] }).search('kettle', { highlight: true });
    expect(snippet.text).toMatch(/^(👩‍🔬)+kettle(👩‍🔬)+$/u);
  });
});

test('only the parts that were asked for are stored', () => {
  const index = indexOf([{ title: 'Kettle', text: 'x', metadata: { url: '/k', cost: 3 } }], {
    store: ['title', 'metadata.url'],
  });
  expect(index.search('kettle')[0].document).toEqual({ title: 'Kettle', metadata: { url: '/k' } });
});

test('pages follow one another', () => {
  const index = indexOf(Array.from({ length: 30 }, (_, i) => `kettle ${'lid '.repeat(i % 4)}`));
  const pages = [0, 5, 10, 15, 20, 25].flatMap((offset) => index.search('kettle', { limit: 5, offset }));
  expect(pages).toEqual(index.search('kettle', { limit: 30 }));
});

test('bad input is refused by name, and changes nothing', () => {
  const index = indexOf(['kettle']);
  expect(() => index.upsert([{ id: '0', text: 'lid' }, { text: 'no id' }])).toThrow(code('INVALID_DOCUMENT'));
  expect(() => index.delete('0')).toThrow(code('INVALID_DOCUMENT'));
  expect(() => index.search('x'.repeat(40_000))).toThrow(code('LIMIT_EXCEEDED'));
  for (const options of [{ limt: 1 }, { b: 2 }, { match: 'some' }, { highlight: true }, { limit: -1 }]) {
    expect(() => index.search('x', options)).toThrow(code('INVALID_OPTION'));
  }
  for (const options of [{ k1: -1 }, { variant: 'x' }, { language: 'de' }, { synonyms: [3] }, { store: ['body'] }]) {
    expect(() => new Bm25Index(options)).toThrow(code('INVALID_OPTION'));
  }
  expect(found(index, 'kettle')).toEqual([0]);
});

describe('saved bytes', () => {
  test('keep the settings and the stored parts', () => {
    const options = { k1: 2, variant: 'plus', store: ['text', 'metadata'], synonyms: [['pot', 'kettle']] };
    const index = indexOf([{ text: 'copper kettle', metadata: { at: new Date(5) } }, 'lid'], options);
    expect(Bm25Index.load(index.save()).search('pot', { highlight: true })).toEqual(
      index.search('pot', { highlight: true }),
    );
  });

  test('are refused under another language', async () => {
    const language = await loadLanguage('de');
    const bytes = indexOf(['Häuser'], { language }).save();
    expect(() => Bm25Index.load(bytes)).toThrow(/analysed as "de"/);
    expect(found(Bm25Index.load(bytes, { language }), 'Haus')).toEqual([0]);
  });

  test('are refused with any byte changed or cut off', () => {
    const [random, bytes] = [new Random(1), indexOf(['copper kettle', 'iron lid']).save()];
    for (let i = 0; i < 300; i++) {
      const broken = random.chance(0.2) ? bytes.slice(0, random.int(0, bytes.length - 1)) : bytes.slice();
      if (broken.length === bytes.length) broken[random.int(9, bytes.length - 1)] ^= random.int(1, 255);
      expect(() => Bm25Index.load(broken)).toThrow(expect.objectContaining({ name: 'HybridError' }));
    }
  });

  test('of format 1 still open', () => {
    const index = Bm25Index.load(readFileSync(new URL('fixtures/format-1.bin', import.meta.url)));
    expect(index.search('kxtg6645b')).toMatchObject([{ id: 'phone', document: { title: 'Cordless phone' } }]);
    expect(index.search('pots')).toMatchObject([{ id: 'kettle' }]);
    index.upsert([{ id: 'lid', text: 'kettle lid' }]);
    expect(index.search('kettle')).toHaveLength(2);
  });
});
