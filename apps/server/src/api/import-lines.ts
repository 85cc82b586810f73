import type { Readable } from 'node:stream';
import {
  addWriteResult,
  type DocumentInput,
  emptyWriteResult,
  HybridError,
  Pacer,
  type WriteResult,
} from '@hybrid/core';
import type { IndexView } from '@hybrid/search';
import { parseJson } from '../http/bodies.ts';
import { problemOf, Refusal, tooLarge } from '../http/problem.ts';
import { SERVER_LIMITS } from '../limits.ts';
import { document, revived } from '../schemas/documents.ts';
import { parse } from '../schemas/parse.ts';

/** Large enough to share the cost of a commit, and small enough that other writers get their turn. */
const BATCH = { documents: 1000, bytes: 4 * 2 ** 20 };

const NEWLINE = 0x0a;

/** Stores JSON Lines in batches, and reads no faster than it stores. An error says how many lines are stored. */
export async function importLines(view: IndexView, body: Readable, signal: AbortSignal): Promise<WriteResult> {
  const total = emptyWriteResult();
  const batch: DocumentInput[] = [];
  const pacer = new Pacer(signal);
  let [read, stored, bytes] = [0, 0, 0];
  const commit = async (): Promise<void> => {
    addWriteResult(total, await view.upsert(batch.splice(0), { signal }));
    [stored, bytes] = [read, 0];
  };
  try {
    for await (const line of linesOf(body)) {
      read++;
      if (line.every((byte) => byte <= 0x20)) continue;
      batch.push(documentOf(line, `Line ${read}`));
      bytes += line.length;
      if (batch.length >= BATCH.documents || bytes >= BATCH.bytes) await commit();
      else if (pacer.due) await pacer.rest();
    }
    await commit();
    return total;
  } catch (error) {
    // A caller who is still sending reads the answer only once the rest is taken.
    body.resume();
    if (!(error instanceof HybridError || error instanceof Refusal)) throw error;
    const { status, code, problem, remedy } = problemOf(error);
    const kept = stored > 0 ? `The first ${stored} lines are stored, and no others.` : 'Nothing is stored.';
    throw new Refusal(status, code, problem, `${remedy} ${kept}`);
  }
}

function documentOf(line: Uint8Array, what: string): DocumentInput {
  const sent = parse(document, parseJson(line, what, 'INVALID_DOCUMENT'), what, 'INVALID_DOCUMENT');
  return revived(sent);
}

async function* linesOf(body: Readable): AsyncIterable<Uint8Array> {
  let [parts, length]: [Buffer[], number] = [[], 0];
  const add = (part: Buffer): void => {
    length += part.length;
    if (length > SERVER_LIMITS.bodyBytes) throw tooLarge('A line', SERVER_LIMITS.bodyBytes);
    parts.push(part);
  };
  for await (const chunk of body.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      add(chunk.subarray(start, end));
      yield Buffer.concat(parts);
      [parts, length, start] = [[], 0, end + 1];
    }
    add(chunk.subarray(start));
  }
  if (length > 0) yield Buffer.concat(parts);
}
