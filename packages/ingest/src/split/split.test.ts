import { Random } from '@hybrid/testkit';
import { expect, it } from 'vitest';
import { split } from './index.ts';

it('cuts at headings, but not at a comment in a fence', () => {
  const text = '---\ntitle: x\n---\n# Guide\nIntro\n\n## Set **up**\n```sh\n# comment\n\nrun\n```\nNext\n====\nEnd';
  expect(split(text).map(({ headings, line }) => [headings, line])).toEqual([
    [['Guide'], 4],
    [['Guide', 'Set up'], 7],
    [['Next'], 13],
  ]);
});

it('keeps a code block, a table and a function whole where they fit', () => {
  const blocks = ['Some words to lead in with.', '```\none\n\ntwo\nthree\n```', '| a | b |\n|---|---|\n| 1 | 2 |'];
  expect(split(blocks.join('\n\n'), { sectionLength: 40 }).map(({ text }) => text)).toEqual(blocks);
  const functions = ['def a():\n    one()\n\n    two()', 'def b():\n    x()\n\n    y()'];
  expect(split(functions.join('\n\n'), { format: 'code', sectionLength: 48 }).map(({ text }) => text)).toEqual(
    functions,
  );
});

it.each(['markdown', 'text', 'code'])('loses no %s, and never cuts inside a character', (format) => {
  const random = new Random(11);
  const pieces = [
    'word',
    ' ',
    '. ',
    '\n',
    '\n\n',
    '\n# ',
    '\n```\n',
    '👨‍👩‍👧',
    '🇩🇪',
    'e\u0301',
    '漢字。',
    '𠮷',
    'x'.repeat(50),
  ];
  for (let round = 0; round < 200; round++) {
    const text = Array.from({ length: 80 }, () => random.pick(pieces)).join('');
    const sectionLength = random.int(32, 120);
    const sections = split(text, { format, sectionLength });
    const edges = new Set([text.length, ...Array.from(new Intl.Segmenter().segment(text), ({ index }) => index)]);
    expect(
      sections
        .map((each) => each.text)
        .join('')
        .replace(/\s/g, ''),
    ).toBe(text.replace(/\s/g, ''));
    for (const { start, end, line, text: own } of sections) {
      expect([own, line]).toEqual([text.slice(start, end), text.slice(0, start).split('\n').length]);
      expect(edges.has(start) && edges.has(end) && own.length <= sectionLength).toBe(true);
    }
  }
});

it('refuses a length that no word would fit', () => {
  expect(() => split('text', { sectionLength: 1 })).toThrow(/sectionLength/);
});
