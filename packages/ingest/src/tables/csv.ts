import { pipeline, Readable } from 'node:stream';
import { type DocumentInput, HybridError, LIMITS } from '@hybrid/core';
import { CsvError, parse } from 'csv-parse';
import { headText, textChunks } from '../read/decode.ts';
import { formatOf } from '../read/formats.ts';
import type { Input } from '../read/input.ts';
import { invalidFile } from '../read/report.ts';
import { type Dialect, dialectOf, parserOptions } from './dialect.ts';
import type { Row } from './row.ts';
import { tableDocuments } from './table.ts';

/** How exports stop a spreadsheet from dropping the zeros of a code. */
const KEPT_AS_TEXT = /^="([^"]*)"$/;

export function readCsv(input: Input): AsyncIterable<DocumentInput> {
  const { format = formatOf(input.name), delimiter } = input.options;
  const dialect = dialectOf(headText(input), delimiter, format === 'tsv' ? '\t' : ',');
  return tableDocuments(rowsOf(input, dialect), input, { delimiter: dialect.delimiter });
}

async function* rowsOf(input: Input, dialect: Dialect): AsyncIterable<Row> {
  const parser = parse({ ...parserOptions(dialect), raw: true, max_record_size: LIMITS.documentBytes });
  // A failure anywhere in the pipeline reaches whoever reads its end.
  pipeline(Readable.from(textChunks(input), { highWaterMark: 1 }), parser, () => {});
  let line = 1;
  try {
    for await (const { record, raw } of parser as AsyncIterable<{ record: string[]; raw: string }>) {
      const start = line++;
      for (const cell of record) {
        if (!cell.includes('\n')) continue;
        // The parser forgives a quote in the wrong place. Across lines, that would run several rows into one.
        if (!raw.includes(`"${cell.replaceAll('"', '""')}"`)) throw unclosedQuote(start);
        line += cell.split('\n').length - 1;
      }
      if (start === 1 && dialect.declared) continue;
      yield { cells: record.map((cell) => cell.trim().replace(KEPT_AS_TEXT, '$1')), line: start };
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // The parser runs ahead of this loop, so the row's start is counted back from where it stopped.
    const start = Number(error.lines) - (String(error.raw).trimEnd().split('\n').length - 1);
    if (error.code !== 'CSV_MAX_RECORD_SIZE') throw unclosedQuote(start);
    const problem = `The row on line ${start} is longer than ${LIMITS.documentBytes.toLocaleString('en')} bytes.`;
    throw new HybridError('LIMIT_EXCEEDED', problem, 'Look there for a quote that is not closed.');
  }
}

const unclosedQuote = (line: number): HybridError =>
  invalidFile(`A quote on line ${line} is not closed.`, 'Close it, and write a quote inside a cell as two.');
