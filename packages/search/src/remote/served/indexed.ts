import type { EngineRecord, IndexedRecord } from '@hybrid/core';
import { gramsOf, isCode, isStop, lengthOf, TERM, type TermReader } from '../keyword/terms.ts';
import { marksOf } from './filters.ts';
import { MARK } from './predicates.ts';

/** A field's weight reaches the engine as repeats, and more of them would hardly change which candidates it picks. */
const MOST_REPEATS = 5;

/** Adds all that an engine finds a record by. */
export function indexed(record: EngineRecord, reader: TermReader): IndexedRecord {
  const { document, embedding } = record;
  if (!document) return { ...record, terms: [], marks: [MARK.note], length: 0 };
  const values = reader.read(document);
  const marks = new Set([MARK.document, ...marksOf(document)]);
  if (embedding) marks.add(MARK.embedded);
  if (embedding?.textHash !== undefined) marks.add(MARK.text + embedding.textHash);
  // What is not a word comes only once, so that the engine's idea of the length stays near the true one.
  const [terms, once]: [string[], Set<string>] = [[], new Set()];
  for (const value of values) {
    const repeats = Math.min(MOST_REPEATS, Math.ceil(value.weight));
    for (const term of value.placed.concat(value.others)) {
      if (isStop(term) || term[0] === TERM.run) once.add(term);
      else for (let i = 0; i < repeats; i++) terms.push(term);
      if (term[0] === TERM.run) marks.add(MARK.key + term.slice(1));
      else if (isCode(term)) for (const gram of gramsOf(term)) once.add(gram);
    }
    for (const key of value.written) marks.add(MARK.key + key);
    if (value.code) marks.add(MARK.code + value.code);
  }
  return { ...record, terms: terms.concat([...once]), marks: [...marks], length: lengthOf(values) };
}
