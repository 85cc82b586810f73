import { squeezed } from '../prose/paragraphs.ts';
import { isUsualName } from '../records/column-names.ts';
import { isoDateOf } from './dates.ts';
import { isCode, isNumber } from './numbers.ts';
import { type Cell, filledIn, type Row } from './row.ts';

export interface Header {
  /** How many rows stand above the table: its title, a date, a comment. */
  above: number;
  /** Absent if the table starts straight with its data. */
  row: Row | undefined;
}

const MOST_TITLE_ROWS = 25;
const LONGEST_NAME = 100;

const isValue = (cell: Cell): boolean =>
  typeof cell !== 'string' || isNumber(cell) || isCode(cell) || isoDateOf(cell, 'day-first') !== undefined;
const isYear = (cell: Cell): boolean => /^(?:19|20)\d\d$/.test(String(cell));
const usualNamesIn = ({ cells }: Row): number => cells.filter((cell) => isUsualName(String(cell))).length;
const hasUsualName = (row: Row): boolean => usualNamesIn(row) > 0;
const isLabels = ({ cells }: Row): boolean =>
  !cells.some((cell) => isValue(cell) || String(cell).length > LONGEST_NAME);

/** A group may have a usual name too, such as "Details". It then shows by the gaps that its merged cells leave. */
function namesGroups(row: Row, next: Row): boolean {
  if (!isLabels(row) || !isLabels(next) || usualNamesIn(next) <= Math.max(1, usualNamesIn(row))) return false;
  return !hasUsualName(row) || row.cells.slice(1).includes('');
}

/** Finds the header among a table's first rows, none of which is empty. */
export function findHeader(rows: readonly Row[]): Header {
  const widths = rows.map(filledIn).sort((a, b) => b - a);
  const usualWidth = widths[widths.length >> 2]!;
  const startsTable = (row: Row, i: number): boolean => {
    const [width, next] = [filledIn(row), rows[i + 1]];
    // Names for groups of columns stand above the columns' own names.
    if (next && namesGroups(row, next)) return false;
    if (width >= usualWidth) return true;
    if (width === 1 && row.cells[0] !== '') return false;
    if (isLabels(row) && hasUsualName(row)) return true;
    // A row of names may leave its corner empty. A caption such as "Exported, Monday" has the real header below it.
    const isCaption = next && row.cells[0] !== '' && filledIn(next) > width && isLabels(next);
    return width >= usualWidth / 2 && !isCaption && isLabels(row);
  };
  const above = Math.max(0, rows.slice(0, MOST_TITLE_ROWS).findIndex(startsTable));
  const row = rows[above]!;
  const values = row.cells.filter(isValue);
  const isHeader = isLabels(row) || hasUsualName(row) || (values.length > 1 && values.every(isYear));
  return { above, row: isHeader ? row : undefined };
}

export const unnamed = (column: number): string => `column ${column + 1}`;

/** A name for each of `width` columns, all different. */
export function namesOf(header: Row | undefined, width: number): string[] {
  const names = new Set<string>();
  for (let column = 0; column < width; column++) {
    const written = squeezed(String(header?.cells[column] ?? '')) || unnamed(column);
    let name = written;
    for (let copy = 2; names.has(name); copy++) name = `${written} ${copy}`;
    names.add(name);
  }
  return [...names];
}
