import { posix } from 'node:path';
import { PUBLISHED } from '@hybrid/config/workspace';
import { expect, it } from 'vitest';
import { FILES, PAGES, parsePage, readPage } from './pages.js';

const isOutside = (link) => /^[a-z]+:/.test(link);

function targetOf(page, link) {
  const [file, anchor] = decodeURI(link).split('#');
  return { path: file ? posix.join(posix.dirname(page), file).replace(/\/$/, '') : page, anchor };
}

function leadsSomewhere(page, link) {
  const { path, anchor } = targetOf(page, link);
  if (!FILES.some((file) => file === path || file.startsWith(`${path}/`))) return false;
  return !anchor || !path.endsWith('.md') || readPage(path).anchors.includes(anchor);
}

it('notices a missing file, picture or heading', () => {
  const { links } = parsePage('[a](#checks) [b](#none) [c](none.md) ![d](no.png) <img src="x.png">');
  const broken = links.filter((link) => !leadsSomewhere('CONTRIBUTING.md', link));
  expect(broken).toEqual(['#none', 'none.md', 'no.png', 'x.png']);
});

it.each(PAGES)('$path links to files and headings that exist', ({ path, links }) => {
  expect(links.filter((link) => !isOutside(link) && !leadsSomewhere(path, link))).toEqual([]);
});

it.each(PUBLISHED)('the README of $name needs no other file, so that it reads on npm', ({ path }) => {
  expect(readPage(`${path}/README.md`).links.filter((link) => !isOutside(link) && !link.startsWith('#'))).toEqual([]);
});

const sites = new Set(PAGES.flatMap(({ links }) => links).filter((link) => link.startsWith('https://')));

it.runIf(process.env.HYBRID_ONLINE).each([...sites])('%s answers', { retry: 2 }, async (link) => {
  // Sites that turn scripts away answer 401, 403 or 429, and the page may well be there.
  expect([200, 401, 403, 429]).toContain((await fetch(link)).status);
});
