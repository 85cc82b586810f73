import { type DocumentInput, type Location, quote } from '@hybrid/core';
import { Repeats } from '../read/ids.ts';
import type { Input } from '../read/input.ts';
import { peek, type Stream } from '../read/peek.ts';
import { SeenIds } from '../read/seen-ids.ts';
import { Fault } from './fault.ts';
import { type Fields, Layout } from './layout.ts';

export interface SourceRecord {
  fields: Fields;
  line: number;
  /** About how many characters it took in the file. */
  size: number;
}

/** Columns are judged by the first thousand records, or by fewer if they are long. */
export const SAMPLE: { records: number; characters: number } = { records: 1000, characters: 2 ** 23 };
export const sampleWeight = ({ size }: { size: number }): number =>
  Math.max(1, (size * SAMPLE.records) / SAMPLE.characters);

export interface Table {
  /** In order. Without them, the keys of the first records are taken. */
  names?: readonly string[];
  sheet?: string | undefined;
  /** The ids of a workbook's other sheets. A row number, or an id that is among them, gets its sheet's name in front. */
  taken?: SeenIds | undefined;
}

/** One document for each record. A record whose id is missing or taken gets another, and is reported. */
export async function* documentsOf(
  records: Stream<SourceRecord>,
  input: Input,
  table: Table = {},
): AsyncIterable<DocumentInput> {
  const { sheet, taken } = table;
  const { head, all } = await peek(records, SAMPLE.records, sampleWeight);
  if (head.length === 0) return input.note('It has no rows.');
  const sample = head.map(({ fields }) => fields);
  const layout = new Layout(table.names ?? [...new Set(sample.flatMap(Object.keys))], sample, input.options.columns);
  input.note(layout.describe());

  const seen = new SeenIds();
  const repeats = new Repeats();
  const missing = new Fault();
  const repeated = new Fault();
  let count = 0;
  for await (const { fields, line } of all) {
    const document = layout.documentOf(fields);
    count++;
    if (layout.id === undefined) document.id = String(count);
    if (document.id === '') missing.add(`Line ${line} has no ${quote(layout.id)}`);
    const wanted = document.id || `row-${count}`;
    document.id = wanted;
    if (!seen.add(wanted)) {
      repeated.add(`Line ${line} repeats the id ${quote(wanted)}`);
      do document.id = repeats.next(wanted);
      while (!seen.add(document.id));
    }
    if (taken && layout.id === undefined) document.id = `${sheet}!${document.id}`;
    while (taken && !taken.add(document.id)) document.id = `${sheet}!${document.id}`;
    document.location = (sheet === undefined ? { line } : { line, sheet }) satisfies Location;
    yield document;
  }
  missing.report(input, 'Such rows were given their number as an id. Fill it in, or choose another id column.');
  repeated.report(
    input,
    'Every row was kept, with ~2, ~3 and so on added. Make the ids unique, or choose another id column.',
  );
}
