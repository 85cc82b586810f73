import { Pacer } from '@hybrid/core';
import type { Document, IndexView } from '@hybrid/search';

const PAGE = 500;

const { compare } = new Intl.Collator('en', { numeric: true });

/** By place in the source. Sections without one go by id, with numbers read as numbers. */
function inReadingOrder(a: Document, b: Document): number {
  const [first, second] = [a.location ?? {}, b.location ?? {}];
  return (
    compare(first.sheet ?? '', second.sheet ?? '') ||
    (first.page ?? 0) - (second.page ?? 0) ||
    (first.line ?? 0) - (second.line ?? 0) ||
    (first.ordinal ?? 0) - (second.ordinal ?? 0) ||
    compare(a.id, b.id)
  );
}

/** Where sections have headings and no place, their ids are slugs, so only the parts of one have a known order. */
function isComparable(a: Document, b: Document): boolean {
  const { headings, page, line, ordinal } = a.location ?? {};
  return (
    !headings || (page ?? line ?? ordinal) !== undefined || headings.join('\n') === b.location?.headings?.join('\n')
  );
}

/** `document` and up to `reach` sections of its source on each side, in reading order. */
export async function withNeighbours(view: IndexView, document: Document, reach: number): Promise<Document[]> {
  let nearest = [document];
  if (document.source === undefined || reach === 0) return nearest;
  const pacer = new Pacer();
  let cursor: string | undefined;
  do {
    const page = await view.list({ filter: { $source: document.source }, limit: PAGE, cursor });
    const others = page.documents.filter((other) => other.id !== document.id && isComparable(document, other));
    const all = [...nearest, ...others].sort(inReadingOrder);
    const at = all.indexOf(document);
    nearest = all.slice(Math.max(0, at - reach), at + reach + 1);
    cursor = page.cursor;
    if (pacer.due) await pacer.rest();
  } while (cursor !== undefined);
  return nearest;
}
