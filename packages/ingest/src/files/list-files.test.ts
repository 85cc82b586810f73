import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@hybrid/testkit';
import { expect, it } from 'vitest';
import { readDocuments } from '../index.ts';

const folderOf = (names, more = {}) =>
  scratchFolder({ ...Object.fromEntries(names.map((name) => [name, 'text'])), ...more });

async function idsIn(root, ...paths) {
  const ids = [];
  for await (const { id } of readDocuments(
    paths.map((path) => join(root, path)),
    { root },
  ))
    ids.push(id.replace('#top', ''));
  return ids;
}

it('passes over what is hidden, ignored, binary, secret or linked', async () => {
  const root = folderOf(
    [
      '.git/HEAD',
      'in/a.md',
      'in/.env',
      'in/node_modules/b.md',
      'in/x.log',
      'in/sub/keep.log',
      'in/out/c.md',
      'in/a.png',
      'in/tls.key',
      'far/d.md',
    ],
    { '.gitignore': '*.log\nout/', 'in/sub/.gitignore': '!keep.log', 'in/blob': '\0\x01' },
  );
  symlinkSync(join(root, 'far'), join(root, 'in/link'));
  symlinkSync(join(root, 'far/d.md'), join(root, 'in/link.md'));
  expect(await idsIn(root, 'in')).toEqual(['in/a.md', 'in/sub/keep.log']);
  expect(await idsIn(root, 'in/x.log', 'in/out')).toEqual(['in/x.log', 'in/out/c.md']);
});

it('takes globs, reads a file once, and keeps like names apart', async () => {
  const root = folderOf(['a b.md', 'a-b.md', 'a_b.md', 'a#b.md', '[id].txt', 'sub/c.md']);
  expect(await idsIn(root, '*.md', 'a-b.md')).toEqual(['a b.md', 'a%23b.md', 'a-b.md', 'a_b.md']);
  expect(await idsIn(root, '**/c.*', '[id].txt')).toEqual(['sub/c.md', '[id].txt']);
});

it('throws the first problem when nobody listens for them', async () => {
  await expect(idsIn(scratchFolder(), 'nowhere')).rejects.toMatchObject({ code: 'NOT_FOUND' });
});
