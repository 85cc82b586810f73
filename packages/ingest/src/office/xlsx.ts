import { type DocumentInput, quote } from '@hybrid/core';
import { format, getFormatDateInfo, isDateFormat } from 'numfmt';
import { withPlainLineEnds } from '../read/decode.ts';
import type { Input } from '../read/input.ts';
import { SeenIds } from '../read/seen-ids.ts';
import { MissingColumn } from '../records/layout.ts';
import type { Cell, Row } from '../tables/row.ts';
import { tableDocuments } from '../tables/table.ts';
import { Archive, type XmlHandler } from './archive.ts';
import { CellText, readWorkbook, type Workbook } from './workbook.ts';

const DAYS_FROM_1900_TO_1904 = 1462;
/** Excel keeps this many digits. Any beyond them are the noise of binary fractions. */
const DIGITS = 15;

/** Each visible sheet is a table. */
export async function* readXlsx(input: Input): AsyncIterable<DocumentInput> {
  const archive = await Archive.open(input);
  const workbook = await readWorkbook(archive);
  const visible = workbook.sheets.filter(({ hidden }) => !hidden);
  const taken = visible.length > 1 ? new SeenIds() : undefined;
  const unfit: MissingColumn[] = [];
  let count = 0;
  for (const { name, part, hidden } of workbook.sheets) {
    const note = (message: string): void =>
      input.note(workbook.sheets.length > 1 ? `Sheet ${quote(name)}: ${message}` : message);
    if (hidden) {
      note('It is hidden, and was skipped.');
      continue;
    }
    const table = { sheet: name, taken };
    try {
      for await (const document of tableDocuments(rowsOf(archive, part, workbook, note), { ...input, note }, table)) {
        count++;
        yield document;
      }
    } catch (error) {
      // The columns that were asked for need not be on a cover sheet.
      if (!(error instanceof MissingColumn)) throw error;
      unfit.push(error);
      if (visible.length > 1) note(`${error.problem} It was skipped.`);
    }
  }
  if (count === 0 && unfit[0]) throw unfit[0];
}

async function* rowsOf(archive: Archive, part: string, workbook: Workbook, note: Input['note']): AsyncIterable<Row> {
  const rows: Row[] = [];
  const value = new CellText();
  let row: Row = { cells: [], line: 0 };
  let cell: Record<string, string> = {};
  let hasFormula = false;
  let uncalculated = 0;
  const handler: XmlHandler = {
    open(name, attributes) {
      if (name === 'row') row = { cells: [], line: Number(attributes.r ?? row.line + 1) };
      if (name === 'c') [cell, hasFormula] = [attributes, false];
      if (name === 'f') hasFormula = true;
      value.open(name);
    },
    text: (text) => value.text(text),
    close(name) {
      value.close(name);
      if (name === 'row') rows.push({ ...row, cells: Array.from(row.cells, (each) => each ?? '') });
      if (name !== 'c') return;
      const text = value.take();
      if (hasFormula && text === '' && cell.t !== 'str') uncalculated++;
      if (cell.r === undefined) row.cells.push(cellOf(text, cell, workbook));
      else if (text !== '') row.cells[columnOf(cell.r)] = cellOf(text, cell, workbook);
    },
  };
  for await (const _ of archive.steps(part, handler)) yield* rows.splice(0);
  if (uncalculated > 0) note(`${uncalculated} of its formulas have no result. Save it from a spreadsheet to get them.`);
}

/** `AB12` is in column 27, from 0. */
function columnOf(reference: string): number {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0] ?? 'A';
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function cellOf(text: string, { t: type = 'n', s: style = '0' }: Record<string, string>, workbook: Workbook): Cell {
  if (text === '' || type === 'e') return '';
  if (type === 'b') return text === '1' || text === 'true';
  if (type !== 'n') return withPlainLineEnds(type === 's' ? (workbook.strings[Number(text)] ?? '') : text).trim();
  if (/^\d{16,}$/.test(text)) return text;
  const number = Number(Number(text).toPrecision(DIGITS));
  const pattern = workbook.formats[Number(style)] || 'General';
  // A postcode or a part number is often a number shown with its zeros.
  if (/^0[0\\ -]*0(;@)?$/.test(pattern)) return format(pattern, number);
  if (!isDateFormat(pattern)) return number;
  const { year, month, day } = getFormatDateInfo(pattern);
  if (!(year || month || day)) return format(pattern, number, { nbsp: false });
  const iso = Number.isInteger(number) ? 'yyyy-mm-dd' : 'yyyy-mm-dd"T"hh:mm:ss';
  return format(iso, number + (workbook.from1904 ? DAYS_FROM_1900_TO_1904 : 0));
}
