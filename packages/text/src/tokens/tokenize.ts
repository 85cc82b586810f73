import { after, classAt, classOf, DIGIT, EMOJI, LOWER, MARK, SEPARATOR, signAt, UPPER } from './characters.ts';
import { CASE_BIT, writeFolded } from './fold-short.ts';
import { readGlyphs } from './glyphs.ts';
import { addPieces } from './pieces.ts';
import { cliticLength, joinerLength, leaderLength, trailerLength } from './signs.ts';
import { LONGEST_TOKEN, TOKEN, type TokenBuffer } from './token-buffer.ts';

const [SPACE, COMMA, DOT, LOWER_A, LOWER_Z, LOWER_T] = [0x20, 0x2c, 0x2e, 0x61, 0x7a, 0x74];

/** The starts and ends of the words in the current compound that have pieces. */
const mixedWords: number[] = [];

/** Cuts `text` into `tokens`. A token that lies over others comes after them, and white space ends all context. */
export function tokenize(text: string, tokens: TokenBuffer): void {
  for (let at = 0; at < text.length;) {
    const code = text.charCodeAt(at);
    const kind = code === SPACE ? SEPARATOR : code < 0xd800 ? classOf(code) : classAt(text, at);
    if (kind <= DIGIT) at = readCompound(text, at, tokens);
    else if (kind <= SEPARATOR) at++;
    else if (kind === EMOJI) at = readEmoji(text, at, tokens);
    else at = readGlyphs(text, at, tokens);
  }
}

function readEmoji(text: string, start: number, tokens: TokenBuffer): number {
  const end = after(text, start);
  tokens.pushText(TOKEN.word, start, end, text.slice(start, end));
  return end;
}

/** Reads a word and those that are joined to it, and returns their end. */
function readCompound(text: string, start: number, tokens: TokenBuffer): number {
  const first = tokens.count;
  const from = tokens.used;
  let end = readWord(text, start, tokens);
  for (let joiner = joinerLength(text, end); joiner > 0; joiner = joinerLength(text, end)) {
    end = readWord(text, end + joiner, tokens);
  }
  // The words' bytes lie side by side, so together they already spell the whole.
  const to = tokens.used;
  if (tokens.count > first + 1 && to - from <= LONGEST_TOKEN) tokens.push(TOKEN.whole, start, end, from, to);
  const leader = leaderLength(text, start);
  if (leader > 0 && to - from <= LONGEST_TOKEN) {
    tokens.reserve(leader + to - from);
    for (let i = 0; i < leader; i++) tokens.writeUnit(signAt(text, start - 1));
    for (let i = from; i < to; i++) tokens.bytes[tokens.used++] = tokens.bytes[i]!;
    tokens.push(TOKEN.whole, start - leader, end, to, tokens.used);
  }
  if (mixedWords.length > 0) {
    for (let i = 0; i < mixedWords.length; i += 2) addPieces(text, mixedWords[i]!, mixedWords[i + 1]!, tokens);
    mixedWords.length = 0;
  }
  return end;
}

/** Most words are ASCII letters with at most a first capital, and are copied as they are read. */
function readWord(text: string, start: number, tokens: TokenBuffer): number {
  tokens.reserve(LONGEST_TOKEN);
  const { bytes, used: from } = tokens;
  const limit = Math.min(text.length, start + LONGEST_TOKEN);
  let to = from;
  let at = start;
  let code = text.charCodeAt(at) | CASE_BIT;
  while (code >= LOWER_A && code <= LOWER_Z && at < limit) {
    bytes[to++] = code;
    at++;
    code = at < text.length ? text.charCodeAt(at) : SPACE;
  }
  if ((code === SPACE || code === COMMA || code === DOT) && at > start) {
    tokens.used = to;
    tokens.push(TOKEN.word, start, at, from, to);
    return at;
  }
  if (classAt(text, at) > MARK) tokens.used = to;
  else at = readOtherWord(text, start, tokens);
  return finishWord(text, start, at, from, tokens);
}

/** Writes a word that has capitals, digits or letters beyond ASCII, and returns its end. */
function readOtherWord(text: string, start: number, tokens: TokenBuffer): number {
  let at = start;
  let classesMet = 0;
  let hasDot = false;
  for (let previous = SEPARATOR; at < text.length;) {
    const code = text.codePointAt(at)!;
    const kind = classOf(code);
    if (kind > MARK) {
      if (previous !== DIGIT || signAt(text, at) !== DOT || classAt(text, at + 1) !== DIGIT) break;
      hasDot = true;
    } else if (kind !== MARK) {
      classesMet |= 1 << (kind === UPPER && at === start && classAt(text, at + 1) !== UPPER ? LOWER : kind);
    }
    previous = kind;
    at += code > 0xffff ? 2 : 1;
  }
  if (hasDot || (classesMet & (classesMet - 1)) !== 0) mixedWords.push(start, at);
  writeFolded(text, start, at, tokens);
  return at;
}

/** Adds the word whose bytes start at `from`, with any signs that end it, and returns its end. */
function finishWord(text: string, start: number, letterEnd: number, from: number, tokens: TokenBuffer): number {
  const trailer = trailerLength(text, start, letterEnd);
  const clitic = cliticLength(text, letterEnd);
  // `Newton's` is `newton`, but `won't` is not `won`.
  if (clitic > 0 && (text.charCodeAt(letterEnd + 1) | CASE_BIT) === LOWER_T) tokens.write("'t");
  if (trailer > 0) tokens.write(trailer === 2 ? '++' : '#');
  const end = letterEnd + trailer + clitic;
  tokens.push(TOKEN.word, start, end, from, tokens.used);
  return end;
}
