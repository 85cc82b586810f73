import type { DocumentInput } from '@hybrid/core';
import type { Input } from '../read/input.ts';
import { peek } from '../read/peek.ts';
import { Fault } from '../records/fault.ts';
import { documentsOf, SAMPLE, type SourceRecord, sampleWeight, type Table } from '../records/records.ts';
import { convertersFor } from './column-types.ts';
import { findHeader, namesOf, unnamed } from './header.ts';
import { filledIn, type Row, sizeOf } from './row.ts';

export interface Grid extends Omit<Table, 'names'> {
  /** What separates the cells, if the table is text. */
  delimiter?: string;
}

/** One document for each row under the header. Only the first rows are ever held. */
export async function* tableDocuments(
  rows: AsyncIterable<Row>,
  input: Input,
  { delimiter, ...table }: Grid,
): AsyncIterable<DocumentInput> {
  const { head, all, close } = await peek(withoutEmpty(rows), SAMPLE.records, (row) =>
    sampleWeight({ size: sizeOf(row) }),
  );
  try {
    if (head.length === 0) return input.note('It has no rows.');
    const { above, row: header } = findHeader(head);
    const first = head[above]!.line;
    if (!header) input.note('It has no header, so its columns are "column 1", "column 2" and so on.');
    if (above > 0) input.note(`The table starts on line ${first}, and what is above it was skipped.`);
    // Exports that were pasted together repeat their header.
    const isData = (row: Row): boolean =>
      row.line >= first && !header?.cells.every((cell, i) => cell === (row.cells[i] ?? ''));
    const width = head.slice(above).reduce((most, { cells }) => Math.max(most, cells.length), 0);
    const names = namesOf(header, width);
    const converters = convertersFor(names, head.filter(isData), input, delimiter !== ';');
    const overlong = new Fault();

    async function* records(): AsyncIterable<SourceRecord> {
      for await (const row of all) {
        if (!isData(row)) continue;
        const entries: [string, unknown][] = [];
        row.cells.forEach((cell, i) => {
          const value = cell === '' ? undefined : converters[i] ? converters[i](cell) : cell;
          if (value !== undefined) entries.push([names[i] ?? unnamed(i), value]);
        });
        if (delimiter && header && row.cells.findLastIndex((cell) => cell !== '') >= header.cells.length) {
          overlong.add(`Line ${row.line} has more cells than the header`);
        }
        yield { fields: Object.fromEntries(entries), line: row.line, size: sizeOf(row) };
      }
    }
    yield* documentsOf(records(), input, { ...table, names });
    overlong.report(
      input,
      'Its values may be under the wrong names. Put quotes around a cell that holds the separator.',
    );
  } finally {
    await close();
  }
}

async function* withoutEmpty(rows: AsyncIterable<Row>): AsyncIterable<Row> {
  for await (const row of rows) if (filledIn(row) > 0) yield row;
}
