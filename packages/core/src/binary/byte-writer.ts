import type { TypedArray } from '../structures/typed-arrays.ts';
import {
  ALIGNMENT,
  CHECKSUM_OFFSET,
  checksum,
  type Format,
  HEADER_BYTES,
  MAGIC,
  padded,
  VERSION_OFFSET,
} from './frame.ts';

/** A list is cut into JSON texts of about this many characters, since a string cannot pass 537 million. */
const LIST_CHUNK_CHARACTERS = 2 ** 22;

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

  finish({ kind, version }: Format): Uint8Array {
    const length = this.#sections.reduce((sum, section) => sum + ALIGNMENT + padded(section.length), HEADER_BYTES);
    const frame = new Uint8Array(length);
    const view = new DataView(frame.buffer);
    frame.set(encoder.encode(MAGIC + kind));
    view.setUint32(VERSION_OFFSET, version, true);
    let offset = HEADER_BYTES;
    for (const section of this.#sections) {
      view.setFloat64(offset, section.length, true);
      frame.set(section, offset + ALIGNMENT);
      offset += ALIGNMENT + padded(section.length);
    }
    view.setUint32(CHECKSUM_OFFSET, checksum(frame), true);
    return frame;
  }
}
