import { Bitset, compareIds } from '@hybrid/core';
import { readQuery } from '../query/words.ts';
import type { Corpus } from './corpus.ts';
import { completedTerms } from './near-words.ts';
import { docsWithAll } from './sequences.ts';

export interface Completion {
  /** The whole text, with its last word completed. */
  text: string;
  /** How many documents have all of its words. */
  count: number;
}

/** Completes the last word of `text` with words from the documents that have the earlier ones, commonest first. */
export function complete(corpus: Corpus, text: string, limit: number, filter: Bitset | undefined): Completion[] {
  const { words } = readQuery(corpus, text);
  const last = words.pop();
  if (!last || last.end < text.length) return [];
  const earlier = words.filter((word) => !word.stop).map((word) => word.term);
  const withEarlier = earlier.length > 0 ? Bitset.from(docsWithAll(corpus, earlier)) : undefined;
  const among = withEarlier && filter ? withEarlier.and(filter) : (withEarlier ?? filter);
  const { table } = corpus.vocabulary;
  const ranked = Array.from(completedTerms(corpus, last.token, among), ([term, entries]) => ({
    entries,
    count: corpus.frequency(term, among),
  })).sort((a, b) => b.count - a.count);

  const completions: Completion[] = [];
  for (const { entries, count } of ranked) {
    if (count === 0 || (completions.length >= limit && count < (completions.at(-1)?.count ?? Infinity))) break;
    const forms = entries.map((entry) => ({ entry, form: table.text(entry) }));
    forms.sort((a, b) => a.form.length - b.form.length || compareIds(a.form, b.form));
    const shortest = forms.find(({ entry }) => corpus.isWritten(entry, among));
    if (shortest) completions.push({ text: text.slice(0, last.start) + shortest.form, count });
  }
  return completions.sort((a, b) => b.count - a.count || compareIds(a.text, b.text)).slice(0, limit);
}
