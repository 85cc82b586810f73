import { cutAt, excerptText } from '@hybrid/core';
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

/** In characters: about 2,000 tokens. */
const LONGEST_PART = 8000;

export function excerptOf(hit: Hit): Section {
  const shown = sectionOf(hit.document, excerptText(hit));
  return shown.text === hit.document.text ? shown : { ...shown, excerpt: true };
}

export function partOf(document: Document, offset: number): Section {
  const end = cutAt(document.text, offset + LONGEST_PART);
  const part = sectionOf(document, document.text.slice(offset, end));
  return end < document.text.length ? { ...part, nextOffset: end } : part;
}

function sectionOf({ id, source, title, location = {} }: Document, text: string): Section {
  const { sheet, page, line } = location;
  const place = [
    sheet && `sheet ${sheet}`,
    page && `page ${page}`,
    !page && line && `${sheet ? 'row' : 'line'} ${line}`,
  ];
  return { id, citation: [source ?? id, ...place].filter(Boolean).join(', '), source, title, text };
}
