import { expect, it } from 'vitest';
import { read } from '../testing/read.ts';

it('makes metadata of front matter, and leaves out what the page does not show', async () => {
  const page =
    "---\ntitle: Guide\ncode: 00123\ntags: [a]\n---\nimport X from './x';\n\n<!-- hidden -->\n\n## Use\nText";
  expect((await read('a.mdx', page)).documents).toEqual([
    {
      id: 'use',
      source: 'a.mdx',
      title: 'Guide › Use',
      text: '## Use\nText',
      metadata: { title: 'Guide', code: '00123', tags: ['a'] },
      location: { headings: ['Use'], line: 10 },
    },
  ]);
});

it('reads TOML front matter, and keeps broken front matter as text', async () => {
  expect((await read('a.md', '+++\ndraft = true\n+++\nText')).documents[0].metadata).toEqual({ draft: true });
  const { texts, notes } = await read('a.md', '---\ntitle: [open\n---\nText');
  expect(texts.join()).toContain('title: [open');
  expect(notes).toContain('not YAML');
});

it('gives equal headings their own ids, and a heading with no text to the section below', async () => {
  const { documents } = await read('a.md', '# Top\n## Options\nOne\n## Options\nTwo');
  expect(documents.map(({ id, title }) => [id, title])).toEqual([
    ['options', 'Top › Options'],
    ['options~2', 'Top › Options'],
  ]);
});

it('reads any other text as source code, in which # starts no heading', async () => {
  const { documents } = await read('run.py', '# comment\nprint(1)');
  expect(documents).toMatchObject([{ title: 'run.py', location: { headings: [], line: 1 } }]);
});
