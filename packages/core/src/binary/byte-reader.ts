import { HybridError, quote } from '../errors.ts';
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

interface ArrayType<T> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): T;
}

const decoder = new TextDecoder();

const damaged = (problem: string): HybridError =>
  new HybridError('DAMAGED', problem, 'Load an intact copy, or build the index again.');

/** Reads the sections of a `ByteWriter` back in order. Damaged, foreign and newer bytes are refused at the start. */
export class ByteReader {
  /** The version that the bytes were written in: at most that of `format`. */
  readonly version: number;
  readonly #view: DataView<ArrayBuffer>;
  #offset = HEADER_BYTES;

  /** Arrays that are read are views of one copy of `bytes`. With `adopt` they are views of `bytes` itself. */
  constructor(bytes: Uint8Array | ArrayBuffer, format: Format, { adopt = false }: { adopt?: boolean } = {}) {
    if (!(bytes instanceof Uint8Array || bytes instanceof ArrayBuffer)) {
      throw new HybridError('INVALID_OPTION', `${quote(bytes)} is not a saved index.`, 'Pass the bytes from save().');
    }
    const given = bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : bytes;
    const frame = adopt && given.byteOffset % ALIGNMENT === 0 ? given : new Uint8Array(given);
    const label = decoder.decode(frame.subarray(0, VERSION_OFFSET));
    if (frame.length < HEADER_BYTES || !label.startsWith(MAGIC)) throw damaged('The bytes are not a saved index.');
    if (label !== MAGIC + format.kind) {
      const problem = `The bytes hold an index of kind ${quote(label.slice(MAGIC.length))}, not ${quote(format.kind)}.`;
      throw new HybridError('INVALID_OPTION', problem, 'Load them with the class that saved them.');
    }
    this.#view = new DataView(frame.buffer as ArrayBuffer, frame.byteOffset, frame.length);
    this.version = this.#view.getUint32(VERSION_OFFSET, true);
    if (this.version > format.version) {
      const problem = `The index was saved in format ${this.version}, and this release reads up to ${format.version}.`;
      throw new HybridError('NEWER_FORMAT', problem, 'Upgrade the @hybrid packages.');
    }
    if (frame.length % ALIGNMENT !== 0 || checksum(frame) !== this.#view.getUint32(CHECKSUM_OFFSET, true)) {
      throw damaged('The saved index does not match its checksum: it was cut short or changed.');
    }
  }

  array<T>(Type: ArrayType<T>): T {
    const view = this.#view;
    const start = this.#offset + ALIGNMENT;
    const length = start <= view.byteLength ? view.getFloat64(this.#offset, true) : Number.NaN;
    if (!(length >= 0 && start + length <= view.byteLength && length % Type.BYTES_PER_ELEMENT === 0)) {
      throw damaged('A section of the saved index has an impossible length.');
    }
    this.#offset = start + padded(length);
    return new Type(view.buffer, view.byteOffset + start, length / Type.BYTES_PER_ELEMENT);
  }

  json<T>(): T {
    return JSON.parse(decoder.decode(this.array(Uint8Array)));
  }

  list<T>(): T[] {
    const chunks: T[][] = [];
    for (let chunk = this.json<T[]>(); chunk.length > 0; chunk = this.json<T[]>()) chunks.push(chunk);
    return ([] as T[]).concat(...chunks);
  }
}
