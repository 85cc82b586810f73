import { type Block, type Line, linesOf } from './block.ts';

export interface MarkdownBlock extends Block {
  /** A reader of the rendered page would not see it: a comment, link definitions, or the imports of MDX. */
  unseen?: boolean;
}

const FENCE = /^[ \t>]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?(`{3,}(?=[^`]*$)|~{3,})/;
const HEADING = /^\ufeff? {0,3}(#{1,6})(?:\s|$)/;
const UNDERLINE = /^ {0,3}(?:=+|-+)$/;
/** A line that starts a list, quotation, table, tag, rule or indented code, none of which can be underlined. */
const NOT_A_TITLE = /^(?: {4}|\t| {0,3}(?:[-*+]\s|\d+[.)]\s|[>|<]|[-=*_]{3}))/;
const LINK_DEFINITION = /^ {0,3}\[[^\]^][^\]]*\]:\s*(?:<[^>]*>|\S*[/#.:]\S*)(?:\s+["'(].*)?$/;
const IMPORT = /^import\s(?:[^'"]+\sfrom\s)?['"][^'"]+['"];?$/;
/** Longer lines are not tried against the patterns above that can backtrack. */
const LONGEST_SPECIAL_LINE = 1000;

/** Blocks that run to a closing mark, over blank lines and anything that looks like a heading. */
const ENCLOSED = [
  { opens: /^ {0,3}<!--/, closes: /-->/ },
  { opens: /^ {0,3}\{\/\*/, closes: /\*\/\}/ },
  { opens: /^ {0,3}<(?:pre|script|style|textarea)(?:[\s>]|$)/i, closes: /<\/(?:pre|script|style|textarea)>/i },
];
const COMMENT = /^\s*(?:<!--(?:(?!-->).)*-->|\{\/\*(?:(?!\*\/\}).)*\*\/\})$/s;
/** A longer one is more likely to be a stray mark that has swallowed real text. */
const LONGEST_COMMENT = 20_000;

/** The top-level blocks of Markdown or MDX, from offset `from` on. */
export function* markdownBlocks(text: string, from: number): Iterable<MarkdownBlock> {
  const lines = linesOf(text, from)[Symbol.iterator]();
  let paragraph: MarkdownBlock | undefined;
  let underlinable = false;
  for (let next = lines.next(); !next.done; next = lines.next()) {
    const { start } = next.value;
    const line = next.value.text.trimEnd();
    const end = start + line.length;
    if (paragraph && underlinable && UNDERLINE.test(line)) {
      const heading = plainHeading(text.slice(paragraph.start, paragraph.end));
      yield { start: paragraph.start, end, level: line.endsWith('=') ? 1 : 2, heading };
      paragraph = undefined;
      continue;
    }
    const block = headingAt(line, start) ?? enclosedAt(text, { start, end, text: line }, lines);
    if (block || line === '') {
      if (paragraph) yield paragraph;
      if (block) yield block;
      paragraph = undefined;
      continue;
    }
    if (!paragraph) underlinable = true;
    paragraph ??= { start, end, unseen: true, lined: /^(?: {4}|\t|\s*\|)/.test(line) };
    paragraph.end = end;
    paragraph.unseen &&= line.length < LONGEST_SPECIAL_LINE && (LINK_DEFINITION.test(line) || IMPORT.test(line));
    underlinable &&= !NOT_A_TITLE.test(line);
  }
  if (paragraph) yield paragraph;
}

function headingAt(line: string, start: number): MarkdownBlock | undefined {
  const marks = HEADING.exec(line);
  if (!marks) return undefined;
  return {
    start,
    end: start + line.length,
    level: marks[1]!.length,
    heading: plainHeading(line.slice(marks[0].length)),
  };
}

/** If `first` opens a fence, a comment or the like, takes lines up to its close, or to the end of the text. */
function enclosedAt(text: string, first: Line, lines: Iterator<Line>): MarkdownBlock | undefined {
  const fence = FENCE.exec(first.text);
  const closes = fence
    ? fenceCloser(fence[0], fence[1]!)
    : ENCLOSED.find(({ opens }) => opens.test(first.text))?.closes;
  if (!closes) return undefined;
  let { end } = first;
  for (let closed = !fence && closes.test(first.text); !closed;) {
    const { done, value } = lines.next();
    if (done) break;
    const { length } = value.text.trimEnd();
    if (length > 0) end = value.start + length;
    closed = closes.test(value.text);
  }
  const unseen = !fence && end - first.start < LONGEST_COMMENT && COMMENT.test(text.slice(first.start, end));
  return { start: first.start, end, lined: true, unseen };
}

/** A fence is closed by one at least as long, and indented at most three more. */
function fenceCloser(opening: string, marks: string): RegExp {
  return new RegExp(`^[ \\t>]{0,${opening.length - marks.length + 3}}${marks[0]}{${marks.length},}\\s*$`);
}

/** A heading as it is shown: without closing marks, anchors, links, tags, emphasis and escapes. Code spans stay as written. */
function plainHeading(markdown: string): string {
  return markdown
    .slice(0, LONGEST_SPECIAL_LINE)
    .replace(/\s+/g, ' ')
    .replace(/ (?:#+|\{#[^{}]*\})$/, '')
    .replace(/(`+)(.+?)\1|!?\[([^[\]]*)\](?:\([^()]*\)|\[[^[\]]*\])/g, (whole, _ticks, code, label) =>
      code ? whole : label,
    )
    .replace(
      /(`+)(.+?)\1|\\([^\w\s])|<\/?(?:a|b|i|em|strong|code|span|img|br|small|sup|Badge|Icon)\b[^<>]*>|\*\*/g,
      '$2$3',
    )
    .replace(/^([*_])(?![*_])(.+)\1$/, '$2')
    .trim();
}
