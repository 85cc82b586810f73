import type { TypedArray } from '../structures/typed-arrays.ts';
import { CHECKSUM_OFFSET, checksum, type Format, HEADER_BYTES, MAGIC, padded, VERSION_OFFSET } from './frame.ts';

/** A list is cut into JSON texts of about this many characters, since a string cannot pass 537 million. */
const LIST_CHUNK_CHARACTERS = 2 ** 22;

const STRINGS_IN_A_CHUNK = 2 ** 12;

const encoder = new TextEncoder();

/** Collects sections for a `ByteReader` to read back in the same order. `frame.ts` has the layout. */
export class ByteWriter {
  readonly #sections: Uint8Array[] = [];

  /** The array is not copied until `finish`, and must not change before then. */
  array(values: TypedArray): void {
    this.#sections.push(new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
  }

  /** One small JSON value. */
  json(value: unknown): void {
    this.array(encoder.encode(JSON.stringify(value)));
  }

  /** Any number of JSON values. An empty chunk ends them. */
  list(values: Iterable<unknown>): void {
    let chunk: string[] = [];
    let characters = 0;
    const flush = (): void => {
      this.array(encoder.encode(`[${chunk.join()}]`));
      [chunk, characters] = [[], 0];
    };
    for (const value of values) {
      const text = JSON.stringify(value);
      chunk.push(text);
      characters += text.length;
      if (characters >= LIST_CHUNK_CHARACTERS) flush();
    }
    if (chunk.length > 0) flush();
    flush();
  }

  /** As `list`, for short strings, and several times faster. */
  strings(values: readonly string[]): void {
    for (let from = 0; from < values.length; from += STRINGS_IN_A_CHUNK)
      this.json(values.slice(from, from + STRINGS_IN_A_CHUNK));
    this.json([]);
  }

  finish(format: Format): Uint8Array {
    const [frame] = this.blocks(format, Infinity);
    new DataView(frame!.buffer).setUint32(CHECKSUM_OFFSET, checksum(frame!), true);
    return frame!;
  }

  /** The frame, but for its checksum, in blocks of `size` bytes that are filled as they are asked for. */
  *blocks({ kind, version }: Format, size: number): Iterable<Uint8Array> {
    const header = new Uint8Array(HEADER_BYTES);
    header.set(encoder.encode(MAGIC + kind));
    new DataView(header.buffer).setUint32(VERSION_OFFSET, version, true);
    const lengthOf = ({ length }: Uint8Array) => new Uint8Array(Float64Array.of(length).buffer);
    const pieces = [header, ...this.#sections.flatMap((section) => [lengthOf(section), section])];
    let left = pieces.reduce((sum, { length }) => sum + padded(length), 0);
    let [block, used] = [new Uint8Array(Math.min(size, left)), 0];
    for (const piece of pieces) {
      for (let from = 0; from < piece.length;) {
        const part = piece.subarray(from, from + block.length - used);
        block.set(part, used);
        from += part.length;
        used += padded(part.length);
        if (used < block.length) continue;
        yield block;
        left -= used;
        [block, used] = [new Uint8Array(Math.min(size, left)), 0];
      }
    }
  }
}
