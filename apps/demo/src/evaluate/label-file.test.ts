import { expect, test } from 'vitest';
import { parseLabels, writeLabels } from './label-file.ts';

test.each([
  ['a relevance of 0', 'query,doc_id,relevance\ntent,a.md,1\ntent,c.md,0\ntent,b.md,1\nstove,c.md,0\n'],
  ['a list in a cell', 'query,relevant\ntent,"[""a.md"",""b.md""]"\n'],
  ['semicolons', 'query;relevant\ntent;a.md\ntent;b.md\n'],
  ['other headers', 'question,expected\ntent,a.md|b.md\n'],
  ['what the page wrote', writeLabels(new Map([['tent', { 'a.md': 1, 'b.md': 1 }]]))],
])('reads %s', async (_, content) => {
  expect([...(await parseLabels('labels.csv', content))]).toEqual([['tent', { 'a.md': 1, 'b.md': 1 }]]);
});

test('refuses a file in which nothing is relevant', async () => {
  await expect(parseLabels('none.csv', 'query,relevant,grade\ntent,a.md,0\n')).rejects.toThrow('none.csv has no query');
});
