import { parse } from 'node:path';
import type { DocumentInput, Location, Metadata } from '@hybrid/core';
import { Repeats } from '../read/ids.ts';
import { checkUnpacked, type Input } from '../read/input.ts';
import { type Block, lineCounter } from '../split/block.ts';
import { checkSectionLength, type Packed, pack, shortHeading } from '../split/pack.ts';

export interface Prose {
  text: string;
  blocks: Iterable<Block>;
  /** The line in the file of an offset in `text`, where the two differ. It is asked in ascending order. */
  lineAt?: (offset: number) => number | undefined;
  /** What the file calls itself. Failing that, its top heading or its name serves. */
  title?: string | undefined;
  /** Given to every section. */
  metadata?: Metadata | undefined;
}

/** Keeps an id readable, and well inside its limit. */
const LONGEST_SLUG = 80;

/** One document for each section. Its title is the whole way down to it, as "Options" means little without "git push". */
export function* sectionsOf(prose: Prose, { name, options }: Input): Iterable<DocumentInput> {
  const { text, metadata, lineAt = lineCounter(text) } = prose;
  const slugs = new Repeats();
  const metadataSize = metadata ? JSON.stringify(metadata).length : 0;
  let count = 0;
  let title: string | undefined;
  let lineBefore: number | undefined;
  for (const { start, end, headings, block } of withBodies(
    pack(text, prose.blocks, checkSectionLength(options.sectionLength)),
  )) {
    checkUnpacked(++count * metadataSize);
    title ??= shortHeading(prose.title || (headings.length >= (block.level ?? 1) ? '' : parse(name).name));
    const { page } = block;
    const line = lineAt(start);
    const location: Location = { headings, ...(page && { page }), ...(line && { line }) };
    if (!line || line === lineBefore) location.ordinal = count;
    lineBefore = line;
    yield {
      id: slugs.next(slugOf(headings.at(-1) ?? '') || (page ? `page-${page}` : 'top')),
      title: (title === '' || title === headings[0] ? headings : [title, ...headings]).join(' › ') || parse(name).name,
      text: text.slice(start, end),
      ...(metadata && { metadata }),
      location,
    };
  }
  if (count === 0 && metadata)
    yield {
      id: 'top',
      title: prose.title || parse(name).name,
      text: '',
      metadata,
      location: { headings: [], line: 1 },
    };
}

/** A heading with nothing of its own is no document, if the next section carries it in its title. */
function* withBodies(sections: Iterable<Packed<Block>>): Iterable<Packed<Block>> {
  let bare: Packed<Block> | undefined;
  for (const section of sections) {
    if (bare?.headings.some((heading, i) => heading !== section.headings[i])) yield bare;
    bare = section.bare ? section : undefined;
    if (!bare) yield section;
  }
  if (bare) yield bare;
}

/** As GitHub makes the anchor of a heading, so the id of a Markdown section is usually a link to it. */
function slugOf(heading: string): string {
  const slug = heading
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}\s_-]/gu, '')
    .trim()
    .replace(/\s/g, '-');
  return [...slug].slice(0, LONGEST_SLUG).join('');
}
