import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { checkLimit, HybridError, invalidOption, LIMITS, messageOf } from '@hybrid/core';
import { invalidFile, type Line } from './records.ts';

/** A file's text, piece by piece. A name that ends in `.gz` is unpacked, and a byte order mark overrules `encoding`. */
async function* readPieces(path: string, encoding = 'utf-8'): AsyncGenerator<string> {
  if (!normalizeEncoding(encoding)) throw invalidOption('encoding', encoding, 'a name such as windows-1252');
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    const file = createReadStream(path);
    // An error on either side ends the pipeline's last stream, and so surfaces in the loop.
    for await (const bytes of path.endsWith('.gz') ? pipeline(file, createGunzip(), () => {}) : file) {
      decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true });
      yield decoder.decode(bytes, { stream: true });
    }
    yield decoder?.decode() ?? '';
  } catch (cause) {
    if (decoder && cause instanceof TypeError) {
      throw invalidFile(path, `The text is not valid ${decoder.encoding}.`, 'Save it as UTF-8, or give its encoding.');
    }
    const problem = `${path} cannot be read (${messageOf(cause)}).`;
    throw new HybridError('FILE_UNREADABLE', problem, 'Check the path, and that the file is whole.', { cause });
  }
}

export async function readText(path: string, encoding?: string): Promise<string> {
  let text = '';
  for await (const piece of readPieces(path, encoding)) {
    checkLimit(`The length of ${path}`, text.length + piece.length, LIMITS.fileBytes, 'Use fewer queries.');
    text += piece;
  }
  return text;
}

/** The lines that are not blank, trimmed. The file is never held whole. */
export async function* readLines(path: string): AsyncGenerator<Line> {
  let [open, number] = ['', 0];
  const close = (): Line => ({ text: open.trim(), place: `${path}:${++number}` });
  for await (const piece of readPieces(path)) {
    for (const [i, part] of piece.split('\n').entries()) {
      if (i > 0) {
        const line = close();
        open = '';
        if (line.text) yield line;
      }
      open += part;
    }
    checkLimit(`The length of ${path}:${number + 1}`, open.length, LIMITS.fileBytes, 'Put one record on each line.');
  }
  if (open.trim()) yield close();
}
