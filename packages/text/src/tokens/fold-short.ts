import { identifierKey } from '../identifier-key.ts';

/** Enough for the words that make up most of any language's text. */
const MOST_REMEMBERED = 2 ** 15;
/** V8 copies a slice shorter than 13 units. A longer one would keep its whole document in memory. */
const LONGEST_REMEMBERED = 12;

const remembered = new Map<string, string>();

/** The folded form of one word or glyph. Folding takes two normalisations, so recent answers are kept. */
export function foldShort(word: string): string {
  let folded = remembered.get(word);
  if (folded !== undefined) return folded;
  folded = identifierKey(word);
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  if (word.length <= LONGEST_REMEMBERED) remembered.set(word, folded);
  return folded;
}
