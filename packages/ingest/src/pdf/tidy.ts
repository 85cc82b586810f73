import type { Pdf, PdfLine } from './extract.ts';

/** A line at the top or foot of this many pages is a running head. */
const REPEATS = 3;
/** How far the printed page number may be from the page's place in the file. A larger number is an invoice's, say. */
const NUMBERING_SLACK = 50;
const PAGE_NUMBER = /^\d+\b|(?<= )\d+(?=(?: of \d+| ?\/ ?\d+)?$)/g;
/** On a page with fewer lines, the first and last are its content. */
const FULL_PAGE_LINES = 8;
/** Type this many times the body's size is a heading, such as "Step 3" on the third page. */
const LARGE_TYPE = 1.15;
const LEADER = /(?: ?\.){5,} ?/;

/** How a title is recognised on a page: without its case, punctuation and numbering. */
export const titleKey = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/^(?:(?:chapter|appendix|part) )?(?:\d+|[A-Z])(?:\.\d+)*\.? /i, '')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();

/** The pages without what print repeats: running heads after their first showing, and the table of contents. */
export function withoutRepeats({ pages, bookmarks }: Pdf): PdfLine[][] {
  const running = runningHeads(pages);
  const titles = new Set(bookmarks.map(({ title }) => titleKey(title)));
  const isContents = ({ text }: PdfLine): boolean => LEADER.test(text) && titles.has(titleKey(text.split(LEADER)[0]!));
  return pages.map((lines) =>
    lines
      .filter((line) => !running.has(line) && !isContents(line))
      .map((line) => ({ ...line, text: line.text.split(LEADER).join(' … ') })),
  );
}

/** The top and bottom lines that come back at one height, with the same words or with the page's number. */
function runningHeads(pages: PdfLine[][]): Set<PdfLine> {
  const groups = new Map<string, { lines: PdfLine[]; fullPages: number }>();
  const add = (key: string, line: PdfLine, isFull: boolean): void => {
    const group = groups.get(key) ?? { lines: [], fullPages: 0 };
    group.lines.push(line);
    group.fullPages += Number(isFull);
    groups.set(key, group);
  };
  pages.forEach((lines, index) => {
    const byHeight = lines.toSorted((a, b) => a.y - b.y);
    const bodySize = lines.map(({ size }) => size).sort((a, b) => a - b)[lines.length >> 1]!;
    const isFull = lines.length >= FULL_PAGE_LINES;
    for (const line of new Set([...byHeight.slice(0, 1), ...byHeight.slice(-1)])) {
      const height = Math.round(line.y);
      add(`words ${height} ${line.text}`, line, isFull);
      for (const [number] of line.size > LARGE_TYPE * bodySize ? [] : line.text.matchAll(PAGE_NUMBER)) {
        const shift = Number(number) - index;
        if (Math.abs(shift) <= NUMBERING_SLACK) add(`number ${height} ${shift}`, line, isFull);
      }
    }
  });
  return new Set([...groups.values()].flatMap(({ lines, fullPages }) => (fullPages < REPEATS ? [] : lines.slice(1))));
}

/** Returns a function that rejoins words broken at a line's end. A hyphen stays if the file has the word with it. */
export function wordMender(pages: PdfLine[][]): (text: string) => string {
  const compounds = new Set(
    pages
      .flat()
      .flatMap(({ text }) => [...text.toLowerCase().matchAll(/(?<!\p{L})(?=(\p{L}+-\p{L}+))/gu)].map((m) => m[1])),
  );
  return (text) =>
    text.replace(/(?<!\p{L})(\p{L}+)[-\u00ad\u2010]\n([\p{L}\p{N}]+)/gu, (_, start: string, end: string) => {
      const isOneWord =
        /\p{Ll}$/u.test(start) && /^\p{Ll}+$/u.test(end) && !compounds.has(`${start}-${end}`.toLowerCase());
      return isOneWord ? start + end : `${start}-${end}`;
    });
}
