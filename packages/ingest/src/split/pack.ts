import { checkNumber, type Span } from '@hybrid/core';
import type { Block } from './block.ts';
import { cutBefore } from './cut.ts';

/** About two windows of the default model, and a screenful to read. Most sections under one heading fit whole. */
const SECTION_LENGTH = 2000;
/** Room for any emoji, and for a few words. */
const SHORTEST_SECTION_LENGTH = 32;
/** A heading is repeated with every section beneath it, so a runaway one is shortened there. */
const LONGEST_HEADING = 200;

export interface Packed<B extends Block> extends Span {
  headings: string[];
  /** The block that it starts in. */
  block: B;
  /** Whether it holds a heading and nothing else. */
  bare: boolean;
}

export function checkSectionLength(length: number = SECTION_LENGTH): number {
  return checkNumber('sectionLength', length, { min: SHORTEST_SECTION_LENGTH, integer: true });
}

export function shortHeading(heading: string): string {
  return heading.length > LONGEST_HEADING
    ? heading.slice(0, cutBefore(heading, 0, LONGEST_HEADING, false)).trim()
    : heading;
}

/** Gathers blocks into sections of at most `length`. Each heading starts one, and only a block longer than that is cut. */
export function* pack<B extends Block>(text: string, blocks: Iterable<B>, length: number): Iterable<Packed<B>> {
  const open: { level: number; heading: string }[] = [];
  let section: Packed<B> | undefined;
  for (const block of blocks) {
    const { level, heading } = block;
    if (section) {
      // A block that has to be cut anyway might as well start under its heading, or after a short lead-in.
      const joins =
        block.end - block.start > length
          ? block.start - section.start < length / 4
          : block.end - section.start <= length;
      if (level !== undefined || block.page !== section.block.page || !joins) {
        yield section;
        section = undefined;
      }
    }
    if (level !== undefined) {
      while ((open.at(-1)?.level ?? 0) >= level) open.pop();
      if (heading) open.push({ level, heading: shortHeading(heading) });
    }
    if (block.end === block.start) continue;
    section ??= { start: block.start, end: 0, headings: open.map((entry) => entry.heading), block, bare: false };
    section.end = block.end;
    section.bare = heading !== undefined && heading.length <= LONGEST_HEADING;
    while (section && section.end - section.start > length) {
      const cut = cutBefore(text, section.start, section.start + length, block.lined ?? false);
      const piece = text.slice(section.start, cut).trimEnd();
      if (piece) yield { ...section, end: section.start + piece.length };
      const start = resume(text, cut, section.end);
      section = start < section.end ? { ...section, start, block, headings: [...section.headings] } : undefined;
    }
  }
  if (section) yield section;
}

/** Skips the blank lines after a cut. A line's indentation stays with it. */
function resume(text: string, cut: number, end: number): number {
  let start = cut;
  let at = cut;
  for (; at < end && /\s/.test(text[at]!); at++) if (text[at] === '\n') start = at + 1;
  return text[start - 1] === '\n' && at - start < SHORTEST_SECTION_LENGTH / 2 && at < end ? start : at;
}
