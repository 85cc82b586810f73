export type DateOrder = 'day-first' | 'month-first';

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const TIME = /,? (\d\d?):(\d\d)(:\d\d)?(?:\s?([ap])m)?$/i;
const YEAR_FIRST = /^(\d{4})[/.-](\d\d?)[/.-](\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([/.-])(\d\d?)\2(\d{4})$/;
const DAY_THEN_NAME = /^(\d\d?)[ -]([a-z]{3,9})\.?[ -](\d{4})$/i;
const NAME_THEN_DAY = /^([a-z]{3,9})\.? (\d\d?),? (\d{4})$/i;
const LONGEST_DATE = 40;

/** A date with a four-digit year in ISO 8601, which filters compare as a time. `order` settles `01/02/2024`. */
export function isoDateOf(text: string, order: DateOrder): string | undefined {
  if (text.length > LONGEST_DATE) return undefined;
  const time = TIME.exec(text);
  const parts = partsOf(text.slice(0, time?.index), order);
  if (!parts) return undefined;
  const date = parts.map(twoDigits).join('-');
  if (new Date(date).toJSON()?.slice(0, 10) !== date) return undefined;
  if (!time) return date;
  const [, hour, minutes, seconds = ':00', half] = time;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  return `${date}T${twoDigits(hours)}:${minutes}${seconds}`;
}

const twoDigits = (part: string | number | undefined): string => String(part).padStart(2, '0');
const monthOf = (name = ''): number => MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1;

/** The year, month and day. No country puts the month first between dots. */
function partsOf(text: string, order: DateOrder): (string | number | undefined)[] | undefined {
  const yearLast = YEAR_LAST.exec(text);
  if (yearLast) {
    const [, first, separator, second, year] = yearLast;
    return order === 'day-first' || separator === '.' ? [year, second, first] : [year, first, second];
  }
  const dayFirst = DAY_THEN_NAME.exec(text);
  if (dayFirst) return [dayFirst[3], monthOf(dayFirst[2]), dayFirst[1]];
  const nameFirst = NAME_THEN_DAY.exec(text);
  return nameFirst ? [nameFirst[3], monthOf(nameFirst[1]), nameFirst[2]] : YEAR_FIRST.exec(text)?.slice(1);
}
