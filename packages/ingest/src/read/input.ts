import { checkLimit, type DocumentInput, type HybridError, LIMITS } from '@hybrid/core';
import type { ReadOptions } from './options.ts';
import type { Stream } from './peek.ts';

/** One file, as a format's reader sees it. It has no path, so a reader cannot reach the disk. */
export interface Input {
  /** Without its folders. */
  name: string;
  /** The first bytes, to look at. */
  head: Buffer;
  /** All the bytes, once. */
  chunks: Stream<Uint8Array>;
  /** Known for a file on disk, unless it is gzipped. */
  size: number | undefined;
  options: ReadOptions;
  note(message: string): void;
  /** Reports a fault that the file can be read in spite of. */
  complain(error: HybridError): void;
}

/** Yields documents whose ids are unique within the file. A fault that leaves the content in doubt is thrown. */
export type Reader = (input: Input) => AsyncIterable<DocumentInput>;

export function checkUnpacked(bytes: number): void {
  checkLimit('Its unpacked size in bytes', bytes, LIMITS.fileBytes, 'Split it, or save it as JSON Lines or CSV.');
}

/** The whole file, for the formats that cannot be streamed. */
export async function allBytes({ chunks, size = 0 }: Input): Promise<Buffer> {
  checkUnpacked(size);
  const parts: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    length += chunk.length;
    checkUnpacked(length);
    parts.push(chunk);
  }
  return Buffer.concat(parts, length);
}
