import { Bitset } from '@hybrid/core';
import { fold, LONGEST_TOKEN } from '@hybrid/text';
import { utf8 } from '../words/buckets.ts';
import type { Corpus } from './corpus.ts';

/** Stretches that always end up, folded, inside one token. Two letters could be a dropped `'ll`. */
const INSIDE_A_TOKEN = /[\d\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]{3,}|\p{Unified_Ideograph}/gu;
/** A token this long may have been cut, and could have held anything. */
const MAYBE_CUT = LONGEST_TOKEN - 3;

/** A set that has every document whose text holds `substring`, or undefined if the index cannot tell. */
export function mayContain(corpus: Corpus, substring: string): Bitset | undefined {
  const { vocabulary } = corpus;
  const indexed = corpus.parts.documents.fields.some(({ name, weight }) => name === 'text' && weight > 0);
  const stretches = substring.match(INSIDE_A_TOKEN)?.map(fold) ?? [];
  const longest = stretches.filter((each) => /^[\p{L}\d]+$/u.test(each)).sort((a, b) => b.length - a.length)[0];
  if (!indexed || vocabulary.analyzer.hasOwnWords || !longest) return undefined;

  const wanted = utf8(longest);
  const { bytes, starts, count } = vocabulary.table.whole();
  const terms = new Set<number>();
  for (let entry = 0; entry < count; entry++) {
    const end = starts[entry + 1]!;
    let found = end - starts[entry]! >= MAYBE_CUT;
    for (let at = starts[entry]!; !found && at + wanted.length <= end; at++) {
      let matched = 0;
      while (matched < wanted.length && bytes[at + matched] === wanted[matched]) matched++;
      found = matched === wanted.length;
    }
    if (found && vocabulary.isWord(entry)) terms.add(vocabulary.terms[entry]!);
  }
  return Bitset.from(corpus.docsOf([...terms]));
}
