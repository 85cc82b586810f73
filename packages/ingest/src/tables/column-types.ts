import { quote } from '@hybrid/core';
import type { Input } from '../read/input.ts';
import { endsLikeId, isUsualName, keyOf, namesCodes } from '../records/column-names.ts';
import { type DateOrder, isoDateOf } from './dates.ts';
import { isCode, isNumber, markOf, numberOf } from './numbers.ts';
import type { Cell, Row } from './row.ts';

/** Gives a cell that is not empty its value, or undefined for none. */
export type Converter = (cell: Cell) => Cell | undefined;

/** How exports write "no value" in a column of numbers or dates. */
const NO_VALUE = /^(?:[-–—?]|n\/?a|null|none|nan|\\N|#[A-Z/0]+[!?]?)$/i;
/** A column is of a type if this share of its values are, which leaves room for a "call us" among the prices. */
const TYPICAL = 0.75;

/**
 * Works out each column's type from the first rows. A later value that does not fit stays as it is written.
 * `pointIsLikely` settles `1.234` where nothing else in the table does.
 */
export function convertersFor(
  names: readonly string[],
  rows: readonly Row[],
  input: Input,
  pointIsLikely: boolean,
): Converter[] {
  const { id, title, text = [] } = input.options.columns ?? {};
  const given = [id, title, ...text].flatMap((name) => (name ? [keyOf(name)] : []));
  const isWritten = (name: string): boolean => given.includes(keyOf(name)) || isUsualName(name) || namesCodes(name);
  const columns = names.map((name, i) =>
    isWritten(name)
      ? []
      : rows.map(({ cells }) => cells[i] ?? '').filter((cell) => cell !== '' && !NO_VALUE.test(String(cell))),
  );
  const tableMark = markOf(columns.flatMap(textsIn));
  return names.map((name, i): Converter => {
    if (isWritten(name)) return String;
    const texts = textsIn(columns[i]!);
    const most = (test: (text: string) => unknown): boolean =>
      texts.length - texts.filter(test).length <= (1 - TYPICAL) * columns[i]!.length;
    if (texts.some(isCode) || (endsLikeId(name) && !texts.every((text) => /^\d+$/.test(text)))) return String;
    if (most(isNumber)) {
      const mark = input.options.decimal ?? markOf(texts) ?? tableMark;
      return mark ? typed((text) => numberOf(text, mark)) : unmarkedNumbers(name, texts, pointIsLikely, input);
    }
    if (most((text) => /^(?:true|false)$/i.test(text))) return typed(booleanOf);
    if (most((text) => isoDateOf(text, 'day-first') ?? isoDateOf(text, 'month-first')))
      return dates(name, texts, input);
    return (cell) => cell;
  });
}

const textsIn = (cells: readonly Cell[]): string[] => cells.filter((cell) => typeof cell === 'string');
const booleanOf = (text: string): boolean | undefined =>
  /^(?:true|false)$/i.test(text) ? /^t/i.test(text) : undefined;

function typed(read: (text: string) => Cell | undefined): Converter {
  return (cell) => (typeof cell !== 'string' ? cell : (read(cell) ?? (NO_VALUE.test(cell) ? undefined : cell)));
}

function unmarkedNumbers(name: string, texts: string[], pointIsLikely: boolean, input: Input): Converter {
  const isClear = (text: string): boolean => numberOf(text, '.') === numberOf(text, ',');
  const unclear = texts.find((text) => !isClear(text));
  if (pointIsLikely && !texts.some((text) => text.includes(','))) {
    if (unclear) {
      const reading = `${quote(unclear)} in ${quote(name)} is read as ${numberOf(unclear, '.') ?? 'text'}`;
      input.note(`${reading}. If the point groups thousands, give "," as the decimal mark.`);
    }
    return typed((text) => numberOf(text, '.'));
  }
  if (unclear)
    input.note(`${quote(unclear)} in ${quote(name)} can be two numbers, so it stays text. Give the decimal mark.`);
  return typed((text) => (isClear(text) ? numberOf(text, '.') : undefined));
}

function dates(name: string, texts: string[], input: Input): Converter {
  const fits = (order: DateOrder): number => texts.filter((text) => isoDateOf(text, order)).length;
  const lead = fits('day-first') - fits('month-first');
  if (lead !== 0) return typed((text) => isoDateOf(text, lead > 0 ? 'day-first' : 'month-first'));
  const isClear = (text: string): boolean => isoDateOf(text, 'day-first') === isoDateOf(text, 'month-first');
  const unclear = texts.find((text) => !isClear(text));
  if (unclear)
    input.note(`${quote(unclear)} in ${quote(name)} can be two dates, so it stays text. Write it as 2024-12-31.`);
  return typed((text) => (isClear(text) ? isoDateOf(text, 'day-first') : undefined));
}
