import type { DocumentInput } from '@hybrid/core';
import { type Paragraph, proseOf } from '../prose/paragraphs.ts';
import { sectionsOf } from '../prose/sections.ts';
import type { Input } from '../read/input.ts';
import { invalidFile } from '../read/report.ts';
import { type Bookmark, extract, type PdfLine } from './extract.ts';
import { titleKey, withoutRepeats, wordMender } from './tidy.ts';

/** Lines further apart than this many times their type size are in different paragraphs. Single spacing is about 1.2. */
const PARAGRAPH_GAP = 1.45;

/** Set above a chapter's title, it would otherwise be a section of the chapter before. */
const CHAPTER_LABEL = /^(?:(?:Chapter|Appendix|Part)\s\w+|(?:CHAPTER\s)?[A-Z]+)$/;

/** The headings are the file's bookmarks. Without any, it is cut by page and paragraph. */
export async function* readPdf(input: Input): AsyncIterable<DocumentInput> {
  const pdf = await extract(input);
  const blank = pdf.pages.filter((lines) => lines.length === 0).length;
  if (blank === pdf.pages.length) {
    throw invalidFile('It has no text, as is usual for a scan.', 'Run it through OCR first.');
  }
  if (blank > 0) input.note(`There is no text on ${blank} of its ${pdf.pages.length} pages.`);
  const pages = withoutRepeats(pdf);
  const mend = wordMender(pages);
  const paragraphs = pages.flatMap((lines, index) => {
    const page = index + 1;
    const bookmarks = pdf.bookmarks.filter((bookmark) => bookmark.page === page);
    return paragraphsOf(lines, bookmarks).map((paragraph) => ({ ...paragraph, text: mend(paragraph.text), page }));
  });
  // The title that a PDF declares is too often "Untitled" or a template's, so the file's name serves.
  yield* sectionsOf({ ...proseOf(paragraphs), title: input.name.replace(/\.pdf$/i, '') }, input);
}

function paragraphsOf(lines: PdfLine[], bookmarks: Bookmark[]): Paragraph[] {
  const headings = placed(lines, bookmarks);
  const paragraphs: Paragraph[] = [];
  lines.forEach(({ text, y, size }, i) => {
    const own = headings.filter(({ line }) => line === i);
    if (own[0]?.level === 1 && CHAPTER_LABEL.test(paragraphs.map((above) => above.text).join(' ')))
      paragraphs.length = 0;
    for (const { title, level, shown } of own) paragraphs.push({ text: shown ? text : '', heading: title, level });
    if (own.some(({ shown }) => shown)) return;
    const last = paragraphs.at(-1);
    if (last && !last.level && Math.abs(lines[i - 1]!.y - y) <= PARAGRAPH_GAP * size) last.text += `\n${text}`;
    else paragraphs.push({ text });
  });
  return paragraphs;
}

/** Each bookmark goes to the largest line that starts with its title, or else as early as its order allows. */
function placed(lines: PdfLine[], bookmarks: Bookmark[]): (Bookmark & { line: number; shown: boolean })[] {
  const keys = bookmarks.length > 0 ? lines.map(({ text }) => titleKey(text)) : [];
  let from = 0;
  return bookmarks.map((bookmark) => {
    const wanted = titleKey(bookmark.title);
    const [best] = keys
      .map((key, line) => ({ line, shown: key === wanted, fits: wanted !== '' && key.startsWith(wanted) }))
      .filter(({ line, fits }) => fits && line >= from)
      .sort((a, b) => Number(b.shown) - Number(a.shown) || lines[b.line]!.size - lines[a.line]!.size);
    const { line = Math.min(from, lines.length - 1), shown = false } = best ?? {};
    from = Math.max(from, shown ? line + 1 : line);
    return { ...bookmark, line, shown };
  });
}
