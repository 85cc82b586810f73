import { after, classAt, GLYPH, MARK, VARIANT_GLYPH } from './characters.ts';
import { foldShort } from './fold-short.ts';
import { TOKEN, type TokenBuffer } from './token-buffer.ts';

/**
 * Reads a run of text that has no spaces between its words, and returns its end. Each glyph is a token, and so is each
 * two in a row. A dictionary would cut fewer, but it splits new names wrongly and differs between runtimes.
 */
export function readGlyphs(text: string, start: number, tokens: TokenBuffer): number {
  let at = start;
  let previousStart = -1;
  let previousFrom = 0;
  for (let kind = classAt(text, at); kind === GLYPH || kind === VARIANT_GLYPH;) {
    const from = tokens.used;
    let end = after(text, at);
    let next = classAt(text, end);
    for (; next === MARK; next = classAt(text, end)) end = after(text, end);
    if (kind === GLYPH && end === at + 1) {
      tokens.reserve(3);
      tokens.writeUnit(text.charCodeAt(at));
    } else {
      tokens.write(foldShort(text.slice(at, end)));
    }
    tokens.push(TOKEN.glyph, at, end, from, tokens.used);
    if (previousStart >= 0) tokens.push(TOKEN.bigram, previousStart, end, previousFrom, tokens.used);
    previousStart = at;
    previousFrom = from;
    at = end;
    kind = next;
  }
  return at;
}
