import type { Handler } from 'htmlparser2';
import { CELL_SEPARATOR, type Paragraph, squeezed } from '../prose/paragraphs.ts';
import { type Attributes, BLOCKS, isCallout, isMain, isUnread } from './elements.ts';

export interface PageParagraph extends Paragraph {
  inMain: boolean;
  /** In a header or footer of the whole page, as opposed to an article's. */
  inFrame: boolean;
  /** It is nothing but links. */
  linked: boolean;
}

/** What holds inside an element. */
interface Context {
  unread?: boolean;
  main?: boolean;
  article?: boolean;
  frame?: boolean;
  callout?: boolean;
  link?: boolean;
  cell?: boolean;
  pre?: boolean;
  title?: boolean;
  level?: number;
  /** How many definition lists are open. */
  lists?: number;
  /** A term directly inside it was taken as a heading. */
  hasEntries?: boolean;
}

/** The text of the link that a site puts beside each heading. */
const PERMALINK = /^\s*[#¶§🔗\u200b]\s*$/u;

/** Reference manuals give each option or function a term with an anchor. It heads its entry, below any `h6`. */
const TERM_LEVEL = 6;

/** Gathers the paragraphs that a reader would see, from a parser's events. */
export class PageText implements Partial<Handler> {
  readonly paragraphs: PageParagraph[] = [];
  title = '';
  readonly #currentLine: () => number;
  readonly #open: Context[] = [{}];
  #text = '';
  /** Where the paragraph's first visible character was, once it has one. */
  #start: { line: number; context: Context } | undefined;
  #linked = true;
  #rows = 0;

  constructor(currentLine: () => number) {
    this.#currentLine = currentLine;
  }

  get #context(): Context {
    return this.#open.at(-1)!;
  }

  onopentag(name: string, attributes: Attributes): void {
    const outer = this.#context;
    const inner = { ...outer, title: name === 'title' && !outer.unread, hasEntries: false };
    if (isUnread(name, attributes)) inner.unread = true;
    if (isMain(name, attributes)) inner.main = true;
    if (inner.main || name === 'article' || name === 'section') inner.article = true;
    if ((name === 'header' || name === 'footer') && !outer.article) inner.frame = true;
    if (isCallout(name, attributes)) inner.callout = true;
    if (name === 'a' && attributes.href !== undefined) inner.link = true;
    if (name === 'td' || name === 'th') inner.cell = true;
    if (name === 'pre') inner.pre = true;
    if (/^h[1-6]$/.test(name) && !outer.callout) inner.level = Number(name[1]);
    if (name === 'dl') inner.lists = (outer.lists ?? 0) + 1;
    if (name === 'dt' && attributes.id && outer.lists && !outer.cell) {
      inner.level = TERM_LEVEL + outer.lists;
      outer.hasEntries = true;
    }
    if (!inner.unread) {
      this.#edge(name, inner);
      if (name === 'table' && !outer.cell) this.#rows = 0;
      if (name === 'br') this.#text += '\n';
      if ((name === 'td' || name === 'th') && this.#start) this.#text += CELL_SEPARATOR;
    }
    this.#open.push(inner);
    if (name === 'img' && attributes.alt && !inner.link) this.ontext(` ${attributes.alt} `);
  }

  onclosetag(name: string): void {
    const inner = this.#open.length > 1 ? this.#open.pop()! : {};
    if (inner.unread) return;
    this.#edge(name, inner);
    if (!inner.hasEntries) return;
    // A heading with no words ends the last entry, and opens nothing.
    const place = { inMain: inner.main === true, inFrame: inner.frame === true, linked: false };
    this.paragraphs.push({ text: '', level: TERM_LEVEL + inner.lists!, ...place });
  }

  ontext(text: string): void {
    const context = this.#context;
    if (context.title) this.title += text;
    if (context.unread || (context.link && PERMALINK.test(text))) return;
    const visible = text.search(/\S/);
    if (visible >= 0) {
      this.#start ??= { line: this.#currentLine() + text.slice(0, visible).split('\n').length - 1, context };
      this.#linked &&= context.link === true || !/[\p{L}\p{N}]/u.test(text);
    }
    this.#text += context.pre ? text : text.replace(/\s+/g, ' ');
  }

  onend(): void {
    this.#flush();
  }

  /** A row stays on one line, whatever its cells hold, unless the table only lays out a page with headings. */
  #edge(name: string, inner: Context): void {
    if (!BLOCKS.has(name)) return;
    const isHeading = inner.level !== undefined && /^(?:h\d|dt)$/.test(name);
    if (isHeading || name === 'tr' || !(inner.cell || inner.level)) this.#flush();
    else this.#text += ' ';
  }

  #flush(): void {
    if (this.#start) {
      const { line, context } = this.#start;
      const { level, pre, cell, main = false, frame = false } = context;
      const text = tidied(this.#text, context);
      const continues = cell && !level && this.#rows++ > 0;
      const lined = !level && (pre || cell);
      this.paragraphs.push({ text, line, level, lined, continues, inMain: main, inFrame: frame, linked: this.#linked });
    }
    [this.#text, this.#start, this.#linked] = ['', undefined, true];
  }
}

function tidied(text: string, { level, pre, cell }: Context): string {
  if (level || (cell && !pre)) return squeezed(text);
  return pre ? text.replace(/^\s*\n/, '').trimEnd() : text.split('\n').map(squeezed).join('\n').trim();
}
