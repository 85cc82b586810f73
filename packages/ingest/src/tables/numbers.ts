export type DecimalMark = '.' | ',';

const CURRENCY = /^(?:\p{Sc}|US\$|R\$|USD |EUR |GBP |CHF ) ?| ?(?:\p{Sc}| USD| EUR| GBP| CHF| kr| zł)$/u;
/** Whole digits, which may be grouped in threes or the Indian way, then a fraction and an exponent. */
const NUMBER = {
  '.': /^(0|[1-9]\d*|[1-9]\d{0,2}(?:,\d\d)*(?:[, '’]\d{3})+|(?=\.\d))(?:\.(\d+))?([eE][+-]\d+)?$/,
  ',': /^(0|[1-9]\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,(\d+))?([eE][+-]\d+)?$/,
};
/** A double holds every whole number of this many digits. */
const EXACT_DIGITS = 15;
const LONGEST_NUMBER = 40;

/** Digits that would not survive as a number: `00123`, `+4930123456`, or a card's sixteen. */
export const isCode = (text: string): boolean => /^(?:0\d+|\+\d{7,}|\d{16,})$/.test(text);

/** Reads `1,234.50`, `-$5`, `(5.00)`, `1 234,5 €` and `12%`, as a spreadsheet shows them. */
export function numberOf(text: string, mark: DecimalMark): number | undefined {
  if (text.length > LONGEST_NUMBER || isCode(text)) return undefined;
  let rest = text.replace(/[\s！-～￥]/g, (wide) => wide.normalize('NFKC')).replace('−', '-');
  const strip = (pattern: RegExp, kept = ''): boolean => {
    const before = rest;
    rest = rest.replace(pattern, kept);
    return rest !== before;
  };
  let negative = strip(/^-/);
  strip(CURRENCY);
  negative ||= strip(/^\((.*)\)$/, '$1') || strip(/^-|-$/);
  strip(CURRENCY);
  strip(/^\+/);
  const percent = strip(/ ?%$/);
  const parts = NUMBER[mark].exec(rest);
  const whole = parts?.[1]?.replace(/\D/g, '') ?? '';
  if (!parts || whole.length > EXACT_DIGITS) return undefined;
  const exponent = Number(parts[3]?.slice(1) ?? 0) - (percent ? 2 : 0);
  const number = Number(`${negative ? '-' : ''}${whole}.${parts[2] ?? 0}e${exponent}`);
  return Number.isFinite(number) ? number : undefined;
}

export const isNumber = (text: string): boolean => (numberOf(text, '.') ?? numberOf(text, ',')) !== undefined;

/** The mark that more of the values need, if any needs one. `1,234` fits both. */
export function markOf(values: readonly string[]): DecimalMark | undefined {
  const fits = (mark: DecimalMark): number => values.filter((value) => numberOf(value, mark) !== undefined).length;
  const lead = fits('.') - fits(',');
  return lead === 0 ? undefined : lead > 0 ? '.' : ',';
}
