import { messageOf } from '@hybrid/core';
// This build needs no Buffer, so it runs in Node and in browsers.
import { type Info, parse } from 'csv-parse/browser/esm/sync';
import { COLUMNS_REMEDY, findColumns, type LabelRow } from './label-columns.ts';
import { checkRecord, invalidFile, parseJson } from './records.ts';

const DELIMITERS = [',', '\t', ';', '|'];

/** How far down a sheet its header may be, below a title and notes. */
const HEADER_LINES = 20;

/** The rows of a JSON array, of JSON Lines or of a table, whatever the file's name says. */
export function parseRows(text: string, path: string): LabelRow[] {
  const start = text.trimStart()[0];
  const row = (value: unknown, place: string): LabelRow => ({
    place,
    cells: Object.entries(checkRecord(value, place)),
  });
  if (start === '[') {
    return (parseJson({ text, place: path }) as unknown[]).map((value, i) => row(value, `${path}, item ${i + 1}`));
  }
  if (start !== '{') return parseTable(text, path);
  const lines = text.split(/\r\n?|\n/).map((text, i) => ({ text, place: `${path}:${i + 1}` }));
  return lines.filter((line) => line.text.trim()).map((line) => row(parseJson(line), line.place));
}

/** The header is the first line that names the columns we need, and its separator is the table's. */
function parseTable(text: string, path: string): LabelRow[] {
  const lines = text.split(/\r\n?|\n/);
  for (const [skipped, line] of lines.slice(0, HEADER_LINES).entries()) {
    const delimiter = DELIMITERS.find((each) => findColumns(line.split(each)));
    if (!delimiter) continue;
    // Blank lines stand in for the title, so that line numbers hold.
    const [header, ...records] = parseCsv('\n'.repeat(skipped) + lines.slice(skipped).join('\n'), delimiter, path);
    const names = header!.record;
    const width = names.findLastIndex(Boolean) + 1;
    return records
      .filter(({ record }) => record.join() !== names.join())
      .map(({ record, info }) => {
        const place = `${path}:${info.lines}`;
        if (record.slice(width).some(Boolean)) {
          throw invalidFile(
            place,
            'This row has more cells than the header.',
            `Quote any cell that holds "${delimiter}".`,
          );
        }
        return { place, cells: names.map((name, i) => [name, record[i] ?? '']) };
      });
  }
  throw invalidFile(path, 'No header names the queries and their relevant ids.', COLUMNS_REMEDY);
}

function parseCsv(text: string, delimiter: string, path: string): { record: string[]; info: Info }[] {
  try {
    return parse(text, {
      delimiter,
      info: true,
      trim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      skip_records_with_empty_values: true,
    }) as never;
  } catch (error) {
    throw invalidFile(path, `${messageOf(error)}.`, 'Quote the whole cell, and double the quotes inside it.');
  }
}
