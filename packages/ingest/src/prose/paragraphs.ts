import type { Block } from '../split/block.ts';
import type { Prose } from './sections.ts';

/** Text that was drawn out of markup or a page, and knows its own place in the file. */
export interface Paragraph extends Pick<Block, 'level' | 'heading' | 'lined' | 'page'> {
  text: string;
  line?: number;
  /** It belongs with the paragraph before, as a table's rows do. */
  continues?: boolean;
}

export const CELL_SEPARATOR = ' | ';

export const squeezed = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Sets paragraphs out as one text, ready to be cut into sections. */
export function proseOf(paragraphs: readonly Paragraph[]): Prose {
  let text = '';
  const blocks: Block[] = [];
  const starts: number[] = [];
  for (const { text: own, continues, level, heading, lined, page } of paragraphs) {
    const last = blocks.at(-1);
    const joins = continues && last?.lined;
    if (text && own) text += joins ? '\n' : '\n\n';
    const start = text.length;
    starts.push(start);
    text += own;
    if (joins) last.end = text.length;
    else blocks.push({ start, end: text.length, level, heading: level ? (heading ?? own) : undefined, lined, page });
  }
  let at = 0;
  const lineAt = (offset: number): number | undefined => {
    while ((starts[at + 1] ?? Infinity) <= offset) at++;
    return paragraphs[at]?.line;
  };
  return { text, blocks, lineAt };
}
