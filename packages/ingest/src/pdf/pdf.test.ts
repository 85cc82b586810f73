import { expect, it } from 'vitest';
import { pdf } from '../testing/pdf-file.ts';
import { read } from '../testing/read.ts';

it('cuts at pages and bookmarks, and leaves out the table of contents', async () => {
  const file = pdf(
    [
      ['Contents', '', '1 Returns . . . . . . . 2'],
      ['Chapter 1', '', '1 Returns', 'Send it back.', '', '2 Fees', 'None.'],
      ['Really.'],
    ],
    [
      ['Returns', 2],
      ['Fees', 2],
    ],
  );
  expect((await read('terms.pdf', file)).documents).toMatchObject([
    { id: 'page-1', title: 'terms', text: 'Contents', location: { page: 1 } },
    {
      title: 'terms › Returns',
      text: '1 Returns\n\nSend it back.',
      location: { page: 2, headings: ['Returns'], ordinal: 2 },
    },
    { id: 'fees', text: '2 Fees\n\nNone.', location: { page: 2, ordinal: 3 } },
    { id: 'fees~2', text: 'Really.', location: { page: 3, headings: ['Fees'] } },
  ]);
});

it('rejoins words and codes that a line end broke', async () => {
  const { texts } = await read('a.pdf', pdf([['A well-known exam-', 'ple is well-', 'known as KX-', 'TG66.']]));
  expect(texts).toEqual(['A well-known example is well-known as KX-TG66.']);
});

it('drops running heads after the first, but not a line that differs by more than the page number', async () => {
  const body = [...'abcdefgh'];
  const { texts } = await read('a.pdf', pdf([1, 2, 3].map((n) => [`Invoice 900${n}`, ...body, `Page ${n} of 3`])));
  expect(texts[0]).toContain('Page 1 of 3');
  expect(texts[2]).toBe(['Invoice 9003', ...body].join('\n'));
});

it('names a scan, a page without text and a damaged file', async () => {
  expect((await read('scan.pdf', pdf([[]]))).problems).toMatch(/"scan.pdf".*no text.*OCR/);
  expect((await read('a.pdf', pdf([['Text'], []]))).notes).toContain('no text on 1 of its 2 pages');
  expect((await read('a.pdf', 'Not found')).problems).toContain('damaged');
});
