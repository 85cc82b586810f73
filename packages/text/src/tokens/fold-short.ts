import { identifierKey } from '../identifier-key.ts';
import type { TokenBuffer } from './token-buffer.ts';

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

export const CASE_BIT = 0x20;

/** Appends the folded form of a word, or of a piece of one, to the buffer's bytes. */
export function writeFolded(text: string, start: number, end: number, tokens: TokenBuffer): void {
  tokens.reserve(end - start);
  const { bytes, used } = tokens;
  let allCodes = 0;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    allCodes |= code;
    // Digits and the dot have the case bit set already.
    bytes[used + at - start] = code | CASE_BIT;
  }
  if (allCodes < 0x80) tokens.used += end - start;
  else tokens.write(foldShort(text.slice(start, end)));
}
