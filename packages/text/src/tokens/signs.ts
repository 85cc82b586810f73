import { classAt, DIGIT, SEPARATOR, signAt, UPPER } from './characters.ts';

const codes = (signs: string): Uint8Array => {
  const table = new Uint8Array(128);
  for (const sign of signs) table[sign.charCodeAt(0)] = 1;
  return table;
};

const JOINERS = /* @__PURE__ */ codes("-_./:@\\&',");
const LEADERS = /* @__PURE__ */ codes('-_.$@#');
const OPENERS = /* @__PURE__ */ codes(' \t\n\r([{<"\'`,=|');
const LONG_JOINER = /(?:::|:\/\/|:\\|->|__|\/[._@])(?=[\p{L}\p{N}])/uy;
const THOUSANDS = /(?<=\d),\d{3}(?![\p{L}\p{N}])/uy;
const CLITIC = /(?:s|re|ve|ll|d|m|t)(?![\p{L}\p{N}\p{M}])/iuy;

const [APOSTROPHE, COMMA, HASH, PLUS] = [0x27, 0x2c, 0x23, 0x2b];

function lengthAt(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex - at : 0;
}

/** The length of the signs at `at` that join a word to the next, as in `a-b`, `a::b` and `1,000`. 0 if there are none. */
export function joinerLength(text: string, at: number): number {
  const sign = signAt(text, at);
  if (sign >= 0x80 || JOINERS[sign] === 0) return 0;
  if (signAt(text, at + 1) <= 0x20) return 0;
  if (sign === COMMA) return classAt(text, at + 1) === DIGIT && lengthAt(THOUSANDS, text, at) > 0 ? 1 : 0;
  if (classAt(text, at + 1) <= DIGIT) return 1;
  const length = lengthAt(LONG_JOINER, text, at);
  return length > 0 && classAt(text, at + length) <= DIGIT ? length : 0;
}

/** The length of the signs that lead the word at `start`, as in `.NET`, `--force` and `$HOME`. */
export function leaderLength(text: string, start: number): number {
  const sign = signAt(text, start - 1);
  if (sign >= 0x80 || LEADERS[sign] === 0) return 0;
  const length = signAt(text, start - 2) === sign ? 2 : 1;
  const before = signAt(text, start - length - 1);
  return (before < 0x80 ? OPENERS[before] === 1 : classAt(text, start - length - 1) >= SEPARATOR) ? length : 0;
}

/** The length of the `++` or `#` that ends the name from `start` to `end`, as in `C++` and `F#`. */
export function trailerLength(text: string, start: number, end: number): number {
  const sign = signAt(text, end);
  const length = sign === PLUS && signAt(text, end + 1) === PLUS ? 2 : sign === HASH && end === start + 1 ? 1 : 0;
  if (length === 0 || classAt(text, end - 1) > UPPER) return 0;
  const next = signAt(text, end + length);
  // A digit may follow, as in `C++17`.
  return next === PLUS || next === HASH || classAt(text, end + length) <= UPPER ? 0 : length;
}

/** The length of the `'s`, `'ll`, `'t` or the like at `at`. */
export function cliticLength(text: string, at: number): number {
  if (signAt(text, at) !== APOSTROPHE) return 0;
  const length = lengthAt(CLITIC, text, at + 1);
  return length > 0 ? length + 1 : 0;
}
