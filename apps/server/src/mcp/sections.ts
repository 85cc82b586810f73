import type { Document, Hit } from '@hybrid/search';
import { z } from 'zod';

export interface Section {
  id: string;
  citation: string;
  source?: string | undefined;
  title?: string | undefined;
  text: string;
  excerpt?: boolean | undefined;
  nextOffset?: number | undefined;
}

/** Metadata is left out, since it may not be meant for a model or its user. */
export const section: z.ZodType<Section> = z.object({
  id: z.string(),
  citation: z.string().describe('Where the text is from.'),
  source: z.string().optional(),
  title: z.string().optional(),
  text: z.string(),
  excerpt: z.boolean().optional().describe('The text is only the best passages. `read` gives it all.'),
  nextOffset: z.int().optional().describe('The text goes on. Pass this to `read` as `offset`.'),
});

/** In characters: about 1,000 tokens for a result, and 2,000 for what is read. */
const LONGEST = { result: 4000, read: 8000 };

export const PASSAGES = 4;

/** A long document is represented by its best passages. */
export function excerptOf({ document, passages = [] }: Hit): Section {
  if (document.text.length <= LONGEST.result) return sectionOf(document, document.text);
  const best = passages.toSorted((a, b) => a.start - b.start).map(({ text }) => text);
  const text = best.join(' … ') || document.text;
  return { ...sectionOf(document, text.slice(0, cutAt(text, LONGEST.result))), excerpt: true };
}

export function partOf(document: Document, offset: number): Section {
  const end = cutAt(document.text, offset + LONGEST.read);
  const part = sectionOf(document, document.text.slice(offset, end));
  return end < document.text.length ? { ...part, nextOffset: end } : part;
}

/** Steps back from the middle of a character. */
const cutAt = (text: string, at: number): number => (text.codePointAt(at - 1)! > 0xffff ? at - 1 : at);

function sectionOf({ id, source, title, location = {} }: Document, text: string): Section {
  const { sheet, page, line } = location;
  const place = [
    sheet && `sheet ${sheet}`,
    page && `page ${page}`,
    !page && line && `${sheet ? 'row' : 'line'} ${line}`,
  ];
  return { id, citation: [source ?? id, ...place].filter(Boolean).join(', '), source, title, text };
}
