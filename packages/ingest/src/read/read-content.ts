import { createReadStream, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { checkDocument, type DocumentInput, HybridError, Pacer } from '@hybrid/core';
import type { ListedFile } from '../files/listing.ts';
import { headText } from './decode.ts';
import { type FileFormat, formatOf, GZIPPED } from './formats.ts';
import { idPrefix } from './ids.ts';
import type { Input } from './input.ts';
import type { ReadOptions } from './options.ts';
import { peek, type Stream } from './peek.ts';
import { READERS } from './readers.ts';
import { invalidFile, noteOf, problemOf, type Report } from './report.ts';

export interface Content {
  source: string;
  chunks: Stream<Uint8Array>;
  size?: number;
}

/** Holds enough rows to tell a table's separator, and is what Node reads at a time. */
export const HEAD_BYTES = 65_536;

/** Thrown for a file that is neither text nor a known format. In a folder it is passed over. */
export class BinaryFile extends HybridError {
  constructor() {
    super('UNSUPPORTED', 'It is not text, PDF, DOCX or XLSX.', 'Save it in one of those formats.');
  }
}

/** Nothing is opened until the chunks are read. */
export function contentOf({ source, path, stats }: ListedFile): Content {
  async function* chunks(): AsyncIterable<Uint8Array> {
    // For a small file, a stream costs several times as much as the read.
    if (stats.isFile() && stats.size <= HEAD_BYTES) yield readFileSync(path);
    else yield* createReadStream(path);
  }
  return { source, chunks: chunks(), size: stats.size };
}

/** The checked documents of one file. What it throws does not yet name the file. */
export async function* readContent(
  content: Content,
  options: ReadOptions,
  report: Report,
): AsyncIterable<DocumentInput> {
  const { source } = content;
  const gzipped = GZIPPED.test(source);
  const bytes = await peek(gzipped ? gunzipped(content.chunks) : content.chunks, HEAD_BYTES, (chunk) => chunk.length);
  try {
    const input: Input = {
      name: basename(source).replace(GZIPPED, ''),
      head: Buffer.concat(bytes.head).subarray(0, HEAD_BYTES),
      chunks: bytes.all,
      size: gzipped ? undefined : content.size,
      options,
      note: (message) => report.onNote(noteOf(source, message)),
      complain: (error) => report.onProblem(problemOf(source, error)),
    };
    const read = await READERS[chooseFormat(input)]();
    const prefix = idPrefix(source);
    const pacer = new Pacer(options.signal);
    for await (const document of read(input)) {
      // Only a section has headings. Its slug is not an id that anyone gave it, and would clash with other files'.
      if (!options.bareIds || document.location?.headings) document.id = prefix + document.id;
      document.source = source;
      checkDocument(document);
      yield document;
      if (pacer.due) await pacer.rest();
    }
  } finally {
    await bytes.close();
  }
}

/** A failure anywhere in the pipeline reaches whoever reads its end. */
const gunzipped = (chunks: Stream<Uint8Array>): Readable =>
  pipeline(Readable.from(chunks, { objectMode: false }), createGunzip({ chunkSize: HEAD_BYTES }), () => {});

function chooseFormat(input: Input): FileFormat {
  const named = input.options.format ?? formatOf(input.name);
  if (named === 'pdf' || named === 'docx' || named === 'xlsx') return named;
  if (!named && input.head.toString('latin1', 0, 5) === '%PDF-') return 'pdf';
  const text = headText(input);
  if (!named && text.includes('\0')) throw new BinaryFile();
  // One stray NUL is dirt in a text. Two close together are UTF-16, or no text at all.
  if (/\0.?\0/s.test(text)) {
    throw invalidFile('It is binary, or UTF-16 with no byte-order mark.', 'Save it as UTF-8, or give its encoding.');
  }
  if (named) return named;
  if (input.name.includes('.')) return 'code';
  if (/^\s*\{.*\}\s*(\n|$)/.test(text)) return 'jsonl';
  if (/^\s*(\[\s*)?\{\s*"/.test(text)) return 'json';
  return /^\s*<(!doctype html|html)/i.test(text) ? 'html' : 'code';
}
