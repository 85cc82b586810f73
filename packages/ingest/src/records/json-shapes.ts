import { type DocumentInput, isRecord, quote } from '@hybrid/core';
import { codeSections } from '../prose/text.ts';
import { allText } from '../read/decode.ts';
import type { Input } from '../read/input.ts';
import { isUsualName, keyOf } from './column-names.ts';
import type { Fields } from './layout.ts';
import { parseJson } from './parse-json.ts';
import { documentsOf } from './records.ts';

/** An envelope around records, such as an API's count and cursor, is at most this share of the file, or a few lines. */
const ENVELOPE = { share: 0.1, characters: 200 };

/** Reads the records in one JSON value. One that holds none, such as a configuration, is read as source code. */
export async function* jsonDocuments(input: Input): AsyncIterable<DocumentInput> {
  const text = await allText(input);
  const { value, lines } = await parseJson(text);
  const records = recordsIn(value, input);
  if (!records) return yield* codeSections(text, input);
  const size = text.length / records.length;
  yield* documentsOf(
    records.map(({ fields, at }) => ({ fields, line: lines.get(at)!, size })),
    input,
  );
}

const isRecordList = (value: unknown): value is Fields[] => Array.isArray(value) && value.every(isRecord);
const hasKey = (fields: Fields, keys: string[]): boolean =>
  Object.keys(fields).some((name) => keys.includes(keyOf(name)));

function recordsIn(value: unknown, input: Input): { fields: Fields; at: object }[] | undefined {
  const asTheyAre = (list: Fields[]) => list.map((fields) => ({ fields, at: fields }));
  if (isRecordList(value)) return asTheyAre(value);
  if (!isRecord(value)) return undefined;
  if (hasKey(value, ['id', 'text', 'body', 'content']) && !Object.values(value).some(isRecord))
    return asTheyAre([value]);
  if (hasKey(value, ['text']) && hasKey(value, ['id'])) return asTheyAre([value]);

  const entries = Object.entries(value);
  const wrapped = wrappedList(value);
  if (wrapped) {
    input.note(`Its records are in ${quote(wrapped.key)}.`);
    return asTheyAre(wrapped.list);
  }
  const isKeyed =
    entries.length > 1 && entries.every(([, child]) => isRecord(child) && Object.keys(child).some(isUsualName));
  if (!isKeyed) return undefined;
  return (entries as [string, Fields][]).map(([id, at]) => ({ fields: hasKey(at, ['id']) ? at : { id, ...at }, at }));
}

/** The list of records that makes up nearly all of `value`, at its top or one step down. */
function wrappedList(value: Fields): { key: string; list: Fields[] } | undefined {
  const children = Object.entries(value).flatMap(([key, child]): [string, unknown][] =>
    isRecord(child) ? Object.entries(child).map(([inner, list]) => [`${key}.${inner}`, list]) : [[key, child]],
  );
  const total = JSON.stringify(value).length;
  for (const [key, list] of children) {
    if (!isRecordList(list) || list.length === 0) continue;
    const rest = total - JSON.stringify(list).length;
    const isOnlyList = children.every(([, other]) => other === list || !isRecordList(other) || other.length === 0);
    return isOnlyList && rest <= Math.max(ENVELOPE.characters, ENVELOPE.share * total) ? { key, list } : undefined;
  }
  return undefined;
}
