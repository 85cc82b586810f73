import { after, classAt, DIGIT, LOWER, MARK, SEPARATOR, UPPER } from './characters.ts';
import { writeFolded } from './fold-short.ts';
import { LONGEST_TOKEN, TOKEN, type TokenBuffer } from './token-buffer.ts';

/** A word that goes between letters and digits more often is a hash, whose pieces mean nothing. */
const MOST_ALTERNATIONS = 4;

/** Says whether a piece starts at `at`, given the classes of the character there and of the one before. */
type Boundary = (before: number, here: number, text: string, at: number) => boolean;

/** `use|Effect`, `HTTP|Server` and `utf8|Decode`, but not `URLs` or `6645B`. */
const atHump: Boundary = (before, here, text, at) => {
  if (here !== UPPER) return false;
  if (before === LOWER) return true;
  return classAt(text, at + 1) === LOWER && (text[at + 1] !== 's' || classAt(text, at + 2) === LOWER);
};

/** The only separator inside a word is the dot of a number. */
const isNumeric = (kind: number): boolean => kind === DIGIT || kind === SEPARATOR;
const atNumber: Boundary = (before, here) => isNumeric(before) !== isNumeric(here);
const atDot: Boundary = (before, here) => before === SEPARATOR || here === SEPARATOR;

const BOUNDARIES = [atHump, atNumber, atDot];

/** Where the pieces of a stretch end. */
function cuts(text: string, start: number, end: number, boundary: Boundary): number[] {
  const found: number[] = [];
  let before = classAt(text, start);
  for (let at = after(text, start); at < end; at = after(text, at)) {
    const here = classAt(text, at);
    if (here === MARK) continue;
    if (boundary(before, here, text, at)) found.push(at);
    before = here;
  }
  found.push(end);
  return found;
}

function split(text: string, start: number, end: number, level: number, tokens: TokenBuffer): void {
  const boundary = BOUNDARIES[level];
  if (!boundary) return;
  const ends = cuts(text, start, end, boundary);
  if (boundary === atNumber && ends.length > MOST_ALTERNATIONS + 1) return;
  let from = start;
  for (const to of ends) {
    if (to - from > 1) {
      if (ends.length > 1) {
        const { used } = tokens;
        writeFolded(text, from, to, tokens);
        tokens.push(TOKEN.piece, from, to, used, tokens.used);
      }
      split(text, from, to, level + 1, tokens);
    }
    from = to;
  }
}

/** Adds the pieces of a word: at its humps, then around its numbers, then at their dots. Single characters are dropped. */
export function addPieces(text: string, start: number, end: number, tokens: TokenBuffer): void {
  if (end - start <= LONGEST_TOKEN) split(text, start, end, 0, tokens);
}
