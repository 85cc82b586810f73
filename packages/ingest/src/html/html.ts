import type { DocumentInput } from '@hybrid/core';
import sniff from 'html-encoding-sniffer';
import { Parser } from 'htmlparser2';
import { proseOf, squeezed } from '../prose/paragraphs.ts';
import { sectionsOf } from '../prose/sections.ts';
import { allText } from '../read/decode.ts';
import type { Input } from '../read/input.ts';
import { lineCounter } from '../split/block.ts';
import { type PageParagraph, PageText } from './page-text.ts';

/** This many links above a page's first heading are a menu. Fewer may be a byline or its tags. */
const MENU_LINKS = 5;

export async function* readHtml(input: Input): AsyncIterable<DocumentInput> {
  const encoding = sniff(input.head, { transportLayerEncodingLabel: input.options.encoding, defaultEncoding: 'UTF-8' });
  const html = await allText(input, encoding);
  const lineAt = lineCounter(html);
  const page: PageText = new PageText(() => lineAt(parser.startIndex));
  const parser = new Parser(page, { recognizeSelfClosing: true });
  parser.end(html);
  const paragraphs = withoutMenus(page.paragraphs);
  if (paragraphs.length === 0) input.note('It has no text. Scripts are not run.');
  yield* sectionsOf({ ...proseOf(paragraphs), title: titleOf(squeezed(page.title), paragraphs) }, input);
}

/** What a site repeats on every page would match on every page. */
function withoutMenus(all: PageParagraph[]): PageParagraph[] {
  if (all.some(({ inMain }) => inMain)) return all.filter(({ inMain, level }) => inMain || level === 1);
  const frameIsMenu = all.some(({ inFrame, linked }) => inFrame && linked);
  const body = frameIsMenu ? all.filter(({ inFrame }) => !inFrame) : all;
  const firstHeading = body.findIndex(({ level }) => level);
  const links = new Set(body.filter(({ linked }, i) => linked && i < firstHeading));
  return links.size < MENU_LINKS ? body : body.filter((paragraph) => !links.has(paragraph));
}

/** A `<title>` is often the first heading with the site's name added. */
function titleOf(title: string, paragraphs: PageParagraph[]): string {
  const heading = paragraphs.find(({ level }) => level)?.text;
  return heading && title.split(/ [|–—·:-] /).includes(heading) ? heading : title;
}
