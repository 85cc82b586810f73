const NOT_ASCII = /[^\0-\x7f]/;

/**
 * Marks that writers add or leave out at will: the accents of Latin, Greek and Cyrillic, Hebrew and Arabic vowel points,
 * the Arabic filler stroke, the Devanagari nukta, and what is invisible. Indic and Thai vowel signs and the voicing
 * marks of kana spell different words, so they stay.
 */
const OPTIONAL =
  /[\u0300-\u036f]|[\u1ab0-\u1aff]|[\u1dc0-\u1dff]|[\u20d0-\u20ff]|[\u0483-\u0489]|(?=\p{M})[\u0591-\u06ed]|\u0640|\u093c|\p{DI}/gu;

/** Unicode would spell these out, and make `Acme™` the word `acmetm`. */
const TRADE_MARKS = /[™℠]/g;

/** Letters that Unicode does not decompose, with what people type in their place. */
const PLAIN: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ħ: 'h',
  ı: 'i',
  ł: 'l',
  ς: 'σ',
  ٱ: 'ا',
  ى: 'ي',
  ی: 'ي',
  ک: 'ك',
  '’': "'",
  ʼ: "'",
};
const HAS_PLAIN = new RegExp(`[${Object.keys(PLAIN).join('')}]`, 'g');

/** Arabic, Persian, Devanagari, Bengali and Thai digits. */
const DIGIT_ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
const OTHER_DIGIT = /[٠-٩۰-۹०-९০-৯๐-๙]/g;

function plainDigit(digit: string): string {
  const code = digit.charCodeAt(0);
  return String(code - DIGIT_ZEROS.findLast((zero) => zero <= code)!);
}

/** Removes the differences that do not matter to a search: case, accents, width, ligatures and Unicode forms. */
export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  return text
    .replace(TRADE_MARKS, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(OPTIONAL, '')
    .replace(HAS_PLAIN, (letter) => PLAIN[letter]!)
    .replace(OTHER_DIGIT, plainDigit)
    .normalize('NFC');
}
