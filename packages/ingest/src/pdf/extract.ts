import { fileURLToPath } from 'node:url';
import { getDocument, type PDFDocumentProxy, VerbosityLevel } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { squeezed } from '../prose/paragraphs.ts';
import { allBytes, checkUnpacked, type Input } from '../read/input.ts';
import { invalidFile } from '../read/report.ts';

export interface PdfLine {
  text: string;
  /** Its baseline, measured up the page. */
  y: number;
  size: number;
}

export interface Bookmark {
  title: string;
  level: number;
  /** From 1. */
  page: number;
}

export interface Pdf {
  pages: PdfLine[][];
  bookmarks: Bookmark[];
}

type Outline = Awaited<ReturnType<PDFDocumentProxy['getOutline']>>;

const folderOf = (name: string): string =>
  `${fileURLToPath(new URL(name, import.meta.resolve('pdfjs-dist/package.json')))}/`;

export async function extract(input: Input): Promise<Pdf> {
  const task = getDocument({
    data: new Uint8Array(await allBytes(input)),
    // Without the character maps, much Chinese, Japanese and Korean text comes out empty.
    cMapUrl: folderOf('cmaps'),
    standardFontDataUrl: folderOf('standard_fonts'),
    verbosity: VerbosityLevel.ERRORS,
  });
  try {
    const pdf = await task.promise;
    const pages: PdfLine[][] = [];
    let length = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      input.options.signal?.throwIfAborted();
      const lines = await linesOf(pdf, number);
      for (const { text } of lines) length += text.length;
      checkUnpacked(length);
      pages.push(lines);
      // The parser works through promises alone, which would keep timers and Ctrl-C waiting until the last page.
      await new Promise(setImmediate);
    }
    return { pages, bookmarks: await bookmarksOf(pdf, (await pdf.getOutline()) ?? [], 1) };
  } catch (error) {
    if ((error as Error).name !== 'PasswordException') throw error;
    throw invalidFile('It is locked with a password.', 'Save a copy without one.');
  } finally {
    await task.destroy();
  }
}

async function linesOf(pdf: PDFDocumentProxy, number: number): Promise<PdfLine[]> {
  const page = await pdf.getPage(number);
  const lines: PdfLine[] = [];
  let line: PdfLine | undefined;
  for (const item of (await page.getTextContent()).items) {
    if (!('str' in item)) continue;
    const y = item.transform[5];
    if (item.str.trim() && (!line || Math.abs(y - line.y) > Math.max(line.size, item.height))) {
      line = { text: '', y, size: item.height };
      lines.push(line);
    }
    if (line) line.text += item.str;
    if (item.hasEOL) line = undefined;
  }
  page.cleanup();
  return lines
    .map((each) => ({ ...each, text: squeezed(each.text.replace(/\p{Cc}/gu, ' ')) }))
    .filter(({ text }) => text);
}

async function bookmarksOf(pdf: PDFDocumentProxy, outline: Outline, level: number): Promise<Bookmark[]> {
  const found: Bookmark[][] = [];
  for (const { title, dest, items } of outline) {
    const target = (typeof dest === 'string' ? await pdf.getDestination(dest) : dest)?.[0];
    // A bookmark that leads nowhere is common after pages were cut out, and costs only its heading.
    const index = typeof target === 'number' ? target : await pdf.getPageIndex(target).catch(() => undefined);
    if (index !== undefined) found.push([{ title: squeezed(title), level, page: index + 1 }]);
    found.push(await bookmarksOf(pdf, items, level + 1));
  }
  return found.flat();
}
