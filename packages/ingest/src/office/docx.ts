import type { DocumentInput } from '@hybrid/core';
import { CELL_SEPARATOR, type Paragraph, proseOf, squeezed } from '../prose/paragraphs.ts';
import { sectionsOf } from '../prose/sections.ts';
import type { Input } from '../read/input.ts';
import { invalidFile } from '../read/report.ts';
import { Archive, type XmlHandler } from './archive.ts';
import { levelOf, readStyles, type Style } from './docx-styles.ts';

/** Tracked changes are read as if accepted. A fallback repeats a text box for older programs, and `rt` is a reading aid. */
const UNREAD = new Set(['del', 'moveFrom', 'pPrChange', 'Fallback', 'tabs', 'rt']);
const CHARACTERS = new Map(Object.entries({ tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }));
const NOTES = { footnotes: 'Footnotes', endnotes: 'Endnotes' };

export async function* readDocx(input: Input): AsyncIterable<DocumentInput> {
  const archive = await Archive.open(input);
  const main = await archive.main();
  const relations = await archive.relations(main);
  const partOf = (wanted: string): string | undefined => relations.find(({ type }) => type === wanted)?.part;
  const body = new Body(await readStyles(archive, partOf('styles')));
  await archive.read(main, body);
  const { paragraphs } = body;
  for (const [type, heading] of Object.entries(NOTES)) {
    const [part, start] = [partOf(type), paragraphs.length];
    if (part) await archive.read(part, body);
    if (paragraphs.length > start) paragraphs.splice(start, 0, { text: '', heading, level: 1 });
  }
  if (paragraphs.length === 0) throw invalidFile('It has no text.', 'If it holds scans, run them through OCR first.');
  yield* sectionsOf({ ...proseOf(paragraphs), title: body.title }, input);
}

class Body implements XmlHandler {
  readonly paragraphs: Paragraph[] = [];
  title: string | undefined;
  readonly #styles: ReadonlyMap<string, Style>;
  /** A text box puts paragraphs inside a paragraph. */
  readonly #open: (Style & { text: string })[] = [];
  /** The cells so far of each open row, outermost first. */
  readonly #rows: string[][] = [];
  #inTable = false;
  #inText = false;
  #unread = 0;

  constructor(styles: ReadonlyMap<string, Style>) {
    this.#styles = styles;
  }

  open(name: string, { val }: Record<string, string>): void {
    if (UNREAD.has(name)) this.#unread++;
    if (this.#unread > 0) return;
    const paragraph = this.#open.at(-1);
    if (name === 'p') this.#open.push({ name: '', text: '' });
    else if (name === 'tr') this.#rows.push([]);
    else if (name === 'tc') this.#rows.at(-1)?.push('');
    else if (name === 't') this.#inText = true;
    else if (!paragraph) return;
    else if (name === 'pStyle') Object.assign(paragraph, this.#styles.get(val ?? ''));
    else if (name === 'outlineLvl') paragraph.level = levelOf(val);
    else paragraph.text += CHARACTERS.get(name) ?? '';
  }

  text(text: string): void {
    const paragraph = this.#open.at(-1);
    if (paragraph && this.#inText) paragraph.text += text;
  }

  close(name: string): void {
    if (UNREAD.has(name)) this.#unread--;
    if (this.#unread > 0) return;
    if (name === 't') this.#inText = false;
    else if (name === 'tbl' && this.#rows.length === 0) this.#inTable = false;
    else if (name === 'tr') {
      const text = this.#rows.pop()!.map(squeezed).filter(Boolean).join(CELL_SEPARATOR);
      this.#add({ text, lined: true, continues: this.#inTable });
      this.#inTable = true;
    } else if (name === 'p') {
      const { name: style, text, level } = this.#open.pop()!;
      if (style === 'title') this.title ||= squeezed(text);
      if (!style.startsWith('toc ')) this.#add(level ? { text: squeezed(text), level } : { text: text.trim() });
    }
  }

  #add(paragraph: Paragraph): void {
    const cells = this.#rows.at(-1);
    if (cells) cells.push(`${cells.pop() ?? ''} ${paragraph.text}`);
    else if (paragraph.text) this.paragraphs.push(paragraph);
  }
}
