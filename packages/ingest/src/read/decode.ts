import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { allBytes, type Input } from './input.ts';
import { invalidFile } from './report.ts';

const encodingOf = ({ head, options }: Input): string => getBOMEncoding(head) ?? options.encoding ?? 'utf-8';

/** The first of the text, to look at. */
export const headText = (input: Input): string =>
  withPlainLineEnds(new TextDecoder(encodingOf(input)).decode(input.head));

export async function allText(input: Input, encoding: string = encodingOf(input)): Promise<string> {
  return withPlainLineEnds(decoderFor(encoding)(await allBytes(input), false));
}

export async function* textChunks(input: Input): AsyncIterable<string> {
  const decode = decoderFor(encodingOf(input));
  // A chunk may end between the two halves of a Windows line end.
  let held = '';
  for await (const chunk of input.chunks) {
    const text = held + decode(chunk, true);
    held = text.endsWith('\r') ? '\r' : '';
    yield withPlainLineEnds(held ? text.slice(0, -1) : text);
  }
  yield withPlainLineEnds(held + decode(new Uint8Array(), false));
}

export const withPlainLineEnds = (text: string): string => text.replace(/\r\n?/g, '\n');

function decoderFor(encoding: string): (bytes: Uint8Array, stream: boolean) => string {
  const decoder = new TextDecoder(encoding, { fatal: true });
  return (bytes, stream) => {
    try {
      return decoder.decode(bytes, { stream });
    } catch {
      // An encoding given for a whole folder would garble the UTF-8 files in it.
      const remedy = 'Save it as UTF-8, or read this file alone with its encoding, such as "windows-1252".';
      throw invalidFile(`It is not ${encoding.toUpperCase()} text.`, remedy);
    }
  };
}
