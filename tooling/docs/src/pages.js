import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@hybrid/config/workspace';
import Slugger from 'github-slugger';
import MarkdownIt from 'markdown-it';

/** Markdown that is data, or is written by a tool. */
const NOT_MANUAL = /(^|\/)(fixtures|sample|\.changeset)\/|CHANGELOG\.md$/;
const HTML_LINK = /\b(?:href|src|srcset)="([^"]+)"/g;
const markdown = new MarkdownIt({ html: true });

/** Every file that a clone has or will have, from the root. */
export const FILES = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
  cwd: ROOT,
})
  .toString()
  .split('\0')
  .filter((path) => path && existsSync(join(ROOT, path)));

function linksOf(token) {
  if (token.type.startsWith('html')) return [...token.content.matchAll(HTML_LINK)].map((match) => match[1]);
  return [token.attrGet('href') ?? token.attrGet('src') ?? [], (token.children ?? []).flatMap(linksOf)].flat();
}

/** A page's links, the anchors that GitHub gives its headings, and its code blocks by their fence, such as `ts no-run`. */
export function parsePage(source) {
  const tokens = markdown.parse(source, {});
  const slugger = new Slugger();
  const headings = tokens.filter((_, i) => tokens[i - 1]?.type === 'heading_open');
  const fences = tokens.filter(({ type }) => type === 'fence');
  return {
    links: tokens.flatMap(linksOf),
    anchors: headings.map(({ children }) => slugger.slug(children.map(({ content }) => content).join(''))),
    fences: fences.map(({ info }) => info.trim()),
    blocksIn: (...languages) =>
      fences.filter(({ info }) => languages.includes(info.trim())).map(({ content }) => content),
  };
}

export const readPage = (path) => ({ path, ...parsePage(readFileSync(join(ROOT, path), 'utf8')) });

export const PAGES = FILES.filter((path) => path.endsWith('.md') && !NOT_MANUAL.test(path)).map(readPage);
