import { checkChoice, checkKeys, invalidOption, type Span } from '@hybrid/core';
import { type Block, lineCounter } from './block.ts';
import { findFrontMatter } from './front-matter.ts';
import { markdownBlocks } from './markdown-blocks.ts';
import { checkSectionLength, pack } from './pack.ts';
import { codeBlocks, textBlocks } from './plain-blocks.ts';

export interface SplitOptions {
  /** `markdown` by default, which also suits plain prose. */
  format?: 'markdown' | 'text' | 'code' | undefined;
  /** The most characters in a section. 2,000 by default. */
  sectionLength?: number | undefined;
}

export interface Section extends Span {
  /** Exactly the input from `start` to `end`. */
  text: string;
  /** The headings above it, outermost first, ending with its own. */
  headings: string[];
  /** From 1. */
  line: number;
}

const BLOCKS: Record<string, (text: string) => Iterable<Block>> = {
  markdown: (text) => markdownBlocks(text, findFrontMatter(text)?.end ?? 0),
  text: textBlocks,
  code: codeBlocks,
};

/**
 * Cuts text at headings, then between paragraphs, keeping code blocks and tables whole where they fit. Nothing but
 * white space and front matter is left out, and no cut falls inside a character or an emoji.
 */
export function split(text: string, options: SplitOptions = {}): Section[] {
  if (typeof text !== 'string') throw invalidOption('The text', text, 'a string');
  checkKeys('the options', options, ['format', 'sectionLength']);
  const blocks = BLOCKS[checkChoice('format', options.format ?? 'markdown', Object.keys(BLOCKS))]!(text);
  const lineAt = lineCounter(text);
  return Array.from(pack(text, blocks, checkSectionLength(options.sectionLength)), ({ start, end, headings }) => ({
    text: text.slice(start, end),
    start,
    end,
    headings,
    line: lineAt(start),
  }));
}
