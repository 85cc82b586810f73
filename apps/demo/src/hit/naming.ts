import type { Document } from '@hybrid/search';

export const titleOf = ({ title, id }: Document): string => title || id;

/** The section's own heading, without those above it. */
export const shortTitleOf = (document: Document): string => document.location?.headings?.at(-1) || titleOf(document);

/** Where to find the document in its file. */
export function originOf({ id, source, location: { line, page, sheet } = {} }: Document): string {
  if (source === undefined) return id;
  return [line ? `${source}:${line}` : source, page && `page ${page}`, sheet].filter(Boolean).join(' · ');
}
