const UNITS = [
  '[kmgt]i?b(?:ps|it)?|bits?|bytes?|[kmg]?hz|rpm|dpi|fps|mp|px|db',
  '[kcmnµμ]?m|in(?:ch(?:es)?)?|ft|foot|feet|miles?|met(?:er|re)s?|mph',
  '[kmµμ]?g|lbs?|oz|pounds?|[md]?l|lit(?:er|re)s?|cups?',
  '[km]?wh?|watts?|v|volts?|mah?|amps?|btu|k?cal(?:ories)?',
  '[mn]?s|sec(?:ond)?s?|min(?:ute)?s?|h(?:ou)?rs?|h|days?|weeks?|months?|y(?:ea)?rs?|[ap]m',
  'percent|dollars?|euros?|usd|eur|degrees?|times|fold|packs?|pieces?|people|pages?|k|x|st|nd|rd|th',
].join('|');

const UNIT = new RegExp(`^(?:${UNITS})$`);
const AMOUNT = String.raw`[$€£¥~-]?\d{1,4}(?:,\d{3})*(?:\.\d+)?`;
/** `30`, `4.5%`, `16GB`, `20-40%`, `24/7`, `10:30`, `5-year-old`, `mg/kg` after a number, `1990s`. */
const QUANTITY = new RegExp(
  `^${AMOUNT}(?:[-/:x]\\d{1,2}(?:\\.\\d+)?)?(?:%|°[cf]?|\\+|['"]|(?:${UNITS})(?:/[a-z]{1,3})?|(?:-[a-z]{3,})+|-(?:${UNITS}))?$`,
);
const YEAR = /^(?:1[5-9]|20)\d\d$/;
const DATE_OR_RANGE =
  /^(?:(?:1[5-9]|20)\d\d[-/](?:\d\d?[-/]\d\d?|(?:1[5-9]|20)\d\d)|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d|\d+00?-\d+00?)$/;

/** Whether a lower-cased word measures or dates something, where an identifier would name it. */
export function isQuantity(word: string): boolean {
  return QUANTITY.test(word) || DATE_OR_RANGE.test(word);
}

/** `in` is left out: after a number it is far more often the preposition. */
export function isUnit(word: string): boolean {
  return word !== 'in' && UNIT.test(word);
}

export function isYear(word: string): boolean {
  return YEAR.test(word);
}
