import { Random } from '@hybrid/testkit';
import { expect, test } from 'vitest';
import { found, indexOf } from './testing/search.ts';

test.each(['INV-2044', 'sofa'])('%s given many times is one clause that counts as many', (word) => {
  const index = indexOf(['couch INV-2044', 'table'], { synonyms: [['sofa', 'couch']] });
  const [[once], [often]] = [1, 500].map((times) =>
    index.search(`${word} `.repeat(times), { explain: true, match: 'all' }),
  );
  expect(often.score).toBeCloseTo(once.score * 500, 6);
  expect(often.explanation.parts).toHaveLength(once.explanation.parts.length);
});

test('phrases in repetitive text are found where a plain search finds them', () => {
  const random = new Random(7);
  const words = (count) => Array.from({ length: count }, () => random.pick(['the', 'the', 'of'])).join(' ');
  const texts = Array.from({ length: 40 }, () => words(14));
  const index = indexOf(texts, { store: ['text'] });
  for (let i = 0; i < 100; i++) {
    const phrase = words(random.int(2, 9));
    const expected = texts.flatMap((text, id) => (text.includes(phrase) ? id : []));
    expect(found(index, `"${phrase}"`, { syntax: true, limit: 40 }).sort((a, b) => a - b)).toEqual(expected);
  }
});

test('a stop word is highlighted only within its phrase, also after a false start', () => {
  const text = 'of the end, the the the the end';
  const [{ highlights }] = indexOf([text], { store: ['text'] }).search('"the the end"', {
    syntax: true,
    highlight: true,
  });
  expect(highlights.text.map(({ start, end }) => text.slice(start, end))).toEqual(['end', 'the the end']);
});

test('a required phrase of stop words is enough for a hit', () => {
  expect(found(indexOf(['The Who played', 'a concert']), '"the who" concert', { syntax: true })).toEqual([0]);
});
