import { isRecord, quote } from '@hybrid/core';
import type { LabelledQuery } from '../metrics/labels.ts';
import { columnsOf, type LabelRow } from './label-columns.ts';
import { parseRows } from './label-rows.ts';
import { invalidFile } from './records.ts';
import { readGrade, readId } from './values.ts';

type Judgement = [id: string, grade: number];

interface Labels {
  id: string | undefined;
  text: string;
  judgements: Judgement[];
}

/**
 * Reads queries and the ids of their relevant documents from JSON Lines, a JSON array, CSV or TSV. Rows with the same
 * text are one query. A query takes its id from the file, or else its number. `docs/evaluation.md` lists the forms.
 * `path` only names the text in errors.
 */
export function parseQueries(content: string, path: string): (LabelledQuery & { relevant: Record<string, number> })[] {
  const byText = new Map<string, Labels>();
  const textOfId = new Map<string, string>();
  for (const row of parseRows(content, path)) {
    const { id, text, judgements } = readRow(row);
    if (id !== undefined) {
      if ((textOfId.get(id) ?? text) !== text) {
        throw invalidFile(row.place, `Another query has the id ${quote(id)}.`, 'Give each query its own.');
      }
      textOfId.set(id, text);
    }
    if (!byText.has(text)) byText.set(text, { id, text, judgements: [] });
    for (const judgement of judgements) byText.get(text)!.judgements.push(judgement);
  }
  if (byText.size === 0) throw invalidFile(path, 'There are no queries.', 'Add a row for each.');

  let number = 0;
  const freeNumber = (): string => {
    while (textOfId.has(String(++number)));
    return String(number);
  };
  return Array.from(byText.values(), ({ id = freeNumber(), text, judgements }) => ({
    id,
    text,
    relevant: Object.fromEntries(judgements),
  }));
}

function readRow(row: LabelRow): Labels {
  const { place } = row;
  const columns = columnsOf(row);
  const filled = row.cells.filter(([, value]) => value !== '' && value !== null);
  const cell = (column: string | undefined): unknown => filled.find(([name]) => name === column)?.[1];
  const [id, text, grade] = [cell(columns.id), cell(columns.text), cell(columns.grade)];
  if (typeof text !== 'number' && !(typeof text === 'string' && text.trim())) {
    throw invalidFile(place, 'This row has no query.', 'Write the query on every row that lists its documents.');
  }
  const values = filled.filter(([name]) => columns.relevant.includes(name)).map(([, value]) => value);
  const rowGrade = columns.grade === undefined || values.length === 0 ? 1 : readGrade(grade ?? '', place);
  return {
    id: id === undefined ? id : readId(id, place),
    text: String(text).trim(),
    judgements: values.flatMap((value) => readJudgements(value, rowGrade, place)),
  };
}

/** One id, several in a cell or an array, objects with an id and a grade, or an object of grades by id. */
function readJudgements(value: unknown, grade: number, place: string): Judgement[] {
  if (isRecord(value)) return Object.entries(value).map(([id, given]) => [id, readGrade(given, place)]);
  const items = typeof value === 'string' ? splitIds(value) : [value].flat();
  return items.map((item) =>
    isRecord(item)
      ? [readId(item.id, place), readGrade(item.grade ?? item.relevance ?? item.score ?? grade, place)]
      : [readId(item, place), grade],
  );
}

/** Spaces separate nothing, since file names have them. In a list as JSON or Python writes it, quotes protect an id. */
function splitIds(cell: string): string[] {
  const list = /^\s*\[(.*)\]\s*$/s.exec(cell)?.[1];
  const ids =
    list === undefined
      ? cell.split(/[,;|\n]/)
      : Array.from(list.matchAll(/"([^"]*)"|'([^']*)'|[^,\s][^,]*/g), (match) => match[1] ?? match[2] ?? match[0]);
  return ids.map((id) => id.trim()).filter(Boolean);
}
