import { fold } from '../fold.ts';

// The classes of character. Those up to MARK continue a word, and 0 stands for one not yet looked up.
/** Also the letters of scripts without case. */
export const LOWER = 1;
export const UPPER = 2;
export const DIGIT = 3;
/** Belongs to the character before it. */
export const MARK = 4;
export const SEPARATOR = 5;
/** A character of a script in which spaces do not mark the words. */
export const GLYPH = 6;
/** A glyph that folding changes, such as half-width katakana. */
export const VARIANT_GLYPH = 7;
export const EMOJI = 8;

/** Besides marks: joiners, the soft hyphen, half-width voicing marks, Hangul vowels and finals, trailing Thai vowels. */
const ATTACHED = /\p{M}|\u00ad|\u200c|\u200d|\u2060|[\uff9e\uff9f\u1160-\u11ff\u0e30\u0e32\u0e33\u0e45]/u;
const PICTURE = /(?![\0-\u25ff])\p{Extended_Pictographic}|(?!\p{Emoji_Modifier}|\p{RI})\p{Emoji_Presentation}/u;
const UNSPACED = /^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー〆\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/u;

function classify(character: string): number {
  if (ATTACHED.test(character)) return MARK;
  if (PICTURE.test(character)) return EMOJI;
  const folded = fold(character);
  if (/^\p{Nd}/u.test(folded)) return DIGIT;
  if (!/^[\p{L}\p{N}]/u.test(folded)) return character === '\u0640' ? MARK : SEPARATOR;
  if (UNSPACED.test(folded)) return folded === character ? GLYPH : VARIANT_GLYPH;
  return /[\p{Lu}\p{Lt}]/u.test(character) ? UPPER : LOWER;
}

/** Filled as characters are met, so no table is shipped. It covers the planes that hold letters and emoji. */
const classes = new Uint8Array(0x32400);

export function classOf(codePoint: number): number {
  if (codePoint >= classes.length) return codePoint >= 0xe0100 && codePoint <= 0xe01ef ? MARK : SEPARATOR;
  return classes[codePoint] || learn(codePoint);
}

function learn(codePoint: number): number {
  classes[codePoint] = classify(String.fromCodePoint(codePoint));
  return classes[codePoint]!;
}

/** The class of the character that starts at `at`. Past the end it is a separator. */
export function classAt(text: string, at: number): number {
  return at < text.length ? classOf(text.codePointAt(at)!) : SEPARATOR;
}

/** Where the character after the one at `at` starts. */
export function after(text: string, at: number): number {
  return text.codePointAt(at)! > 0xffff ? at + 2 : at + 1;
}

/** The character at `at`, with typographic and full-width signs read as their ASCII forms. Outside the text, a space. */
export function signAt(text: string, at: number): number {
  if (at < 0 || at >= text.length) return 0x20;
  const code = text.charCodeAt(at);
  if (code < 0x80) return code;
  if (code >= 0xff01 && code <= 0xff5e) return code - 0xfee0;
  if ((code >= 0x2010 && code <= 0x2013) || code === 0x2212) return 0x2d;
  return code === 0x2019 || code === 0x2bc ? 0x27 : code;
}
