import { stripVTControlCharacters, styleText } from 'node:util';

/** Control characters can retitle or clear a terminal, and the bidirectional ones can make a line read as another. */
const HARMFUL = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Text from a file, an index or a caller, made safe to print as part of one line. */
export function harmless(text: string): string {
  return text.replace(/\s+/g, ' ').replace(HARMFUL, '\ufffd');
}

/** JSON that means the same, with the harmful characters that `JSON.stringify` lets through escaped as well. */
export function harmlessJson(value: unknown, indent?: number): string {
  const json = JSON.stringify(value, (_, item) => (item instanceof Float32Array ? [...item] : item), indent);
  return json.replace(HARMFUL, (found) =>
    found === '\n' ? found : `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

const STYLES = {
  heading: ['bold'],
  match: ['bold', 'yellow'],
  place: ['cyan'],
  quiet: ['dim'],
  good: ['green'],
  bad: ['red'],
} as const;

/** Styles text for standard output, if that is a terminal or `FORCE_COLOR` is set, and `NO_COLOR` is not. */
export function paint(style: keyof typeof STYLES, text: string): string {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  const coloured = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.hasColors?.());
  return coloured && text ? styleText([...STYLES[style]], text, { validateStream: false }) : text;
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;
}

const widthOf = (text: string): number => stripVTControlCharacters(text).length;

/** Longer lines are hard to read, however wide the terminal. */
const WIDEST_LINE = 100;

/** Breaks text at spaces into indented lines that fit the terminal. */
export function wrapped(text: string, indent: string): string[] {
  const width = Math.min(process.stdout.columns || WIDEST_LINE, WIDEST_LINE) - indent.length;
  const lines: string[] = [];
  for (const word of text.split(' ').filter(Boolean)) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(last) + widthOf(word) < width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines.map((line) => indent + line);
}

/** Lines up rows in columns: the first `textColumns` to the left, and the figures after them to the right. */
export function table(rows: readonly string[][], textColumns = 1): string[] {
  const widths = rows[0]?.map((_, i) => rows.reduce((widest, row) => Math.max(widest, widthOf(row[i] ?? '')), 0)) ?? [];
  const pad = (cell: string, i: number): string => {
    const space = ' '.repeat(widths[i]! - widthOf(cell));
    return i < textColumns ? cell + space : space + cell;
  };
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}
