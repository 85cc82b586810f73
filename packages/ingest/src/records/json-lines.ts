import { checkLimit, type DocumentInput, isRecord, LIMITS, quote, reviveDates } from '@hybrid/core';
import { headText, textChunks } from '../read/decode.ts';
import type { Input } from '../read/input.ts';
import type { Stream } from '../read/peek.ts';
import { invalidFile } from '../read/report.ts';
import { jsonDocuments } from './json-shapes.ts';
import { parseJson } from './parse-json.ts';
import { documentsOf, type SourceRecord } from './records.ts';

/** A whole number that a double may not hold. */
const LONG_INTEGER = /[:,[]\s*-?\d{16}/;

export function readJsonLines(input: Input): AsyncIterable<DocumentInput> {
  // An array or one indented object is often saved under this name too.
  if (/^\s*(\[\s*[{\]]|\{[ \t]*\n)/.test(headText(input))) return jsonDocuments(input);
  return lineDocuments(input);
}

export function lineDocuments(input: Input): AsyncIterable<DocumentInput> {
  return documentsOf(recordsOf(textChunks(input)), input);
}

async function* recordsOf(chunks: Stream<string>): AsyncIterable<SourceRecord> {
  let line = 0;
  for await (const lines of wholeLines(chunks)) {
    for (const written of lines) {
      line++;
      const text = written.trim();
      if (text === '') continue;
      const fields = quickly(text) ?? (await parseJson(text.replace(/,$/, ''), line)).value;
      if (fields === undefined) continue;
      if (!isRecord(fields))
        throw invalidFile(`Line ${line} holds ${quote(fields)}, not a record.`, 'Put one JSON object on each line.');
      yield { fields: hasMarkedDates(fields) ? reviveDates(fields) : fields, line, size: text.length };
    }
  }
}

function quickly(text: string): unknown {
  try {
    return LONG_INTEGER.test(text) ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** An exported document lists the dates in its metadata. Anyone else's `dates` is an ordinary column. */
function hasMarkedDates({ dates }: Record<string, unknown>): boolean {
  return (
    Array.isArray(dates) && dates.length > 0 && dates.every((path) => Array.isArray(path) && path[0] === 'metadata')
  );
}

/** Escapes and a vector make a line longer than the document on it. */
const LONGEST_LINE = 2 * LIMITS.documentBytes;

async function* wholeLines(chunks: Stream<string>): AsyncIterable<string[]> {
  let rest = '';
  for await (const chunk of chunks) {
    const lines = chunk.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    checkLimit("A line's length", rest.length, LONGEST_LINE, 'Put one JSON object on each line.');
    yield lines;
  }
  yield [rest];
}
