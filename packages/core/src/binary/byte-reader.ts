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
import type { Need, PagedBytes } from './paged-bytes.ts';

interface Source {
  adopt?: boolean;
  /** What fills `bytes`, and checks them block by block. */
  paged?: PagedBytes;
}

interface ArrayType<T> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): T;
}

const decoder = new TextDecoder();

const UNSOUND = 'A section of the saved index holds impossible values.';

const damaged = (problem: string, options?: ErrorOptions): HybridError =>
  new HybridError('DAMAGED', problem, 'Load an intact copy, or build the index again.', options);

function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw damaged(UNSOUND, { cause });
  }
}

/** Reads the sections of a `ByteWriter` back in order. Damaged, foreign and newer bytes are refused at the start. */
export class ByteReader {
  /** The version that the bytes were written in: at most that of `format`. */
  readonly version: number;
  readonly #view: DataView<ArrayBuffer>;
  readonly #paged: PagedBytes | undefined;
  #offset = HEADER_BYTES;

  /** Arrays that are read are views of one copy of `bytes`. With `adopt` they are views of `bytes` itself. */
  constructor(bytes: Uint8Array | ArrayBuffer, format: Format, { adopt = false, paged }: Source = {}) {
    if (!(bytes instanceof Uint8Array || bytes instanceof ArrayBuffer)) {
      throw new HybridError('INVALID_OPTION', `${quote(bytes)} is not a saved index.`, 'Pass the bytes from save().');
    }
    this.#paged = paged;
    paged?.need(0, HEADER_BYTES);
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
    if (paged) return;
    if (frame.length % ALIGNMENT !== 0 || checksum(frame) !== this.#view.getUint32(CHECKSUM_OFFSET, true)) {
      throw damaged('The saved index does not match its checksum: it was cut short or changed.');
    }
  }

  array<T extends { length: number }>(Type: ArrayType<T>): T {
    const [array, need] = this.pagedArray(Type);
    need?.(0, array.length);
    return array;
  }

  /** With paged bytes, each stretch of the array must be asked for before it is used. */
  pagedArray<T>(Type: ArrayType<T>): [array: T, need: Need | undefined] {
    const [view, paged, size] = [this.#view, this.#paged, Type.BYTES_PER_ELEMENT];
    const start = this.#offset + ALIGNMENT;
    paged?.need(this.#offset, start);
    const length = start <= view.byteLength ? view.getFloat64(this.#offset, true) : Number.NaN;
    if (!(length >= 0 && start + length <= view.byteLength && length % size === 0)) {
      throw damaged('A section of the saved index has an impossible length.');
    }
    this.#offset = start + padded(length);
    const need: Need | undefined = paged && ((from, to) => paged.need(start + from * size, start + to * size));
    return [new Type(view.buffer, view.byteOffset + start, length / size), need];
  }

  json<T>(isSound: (value: T) => boolean = () => true): T {
    const text = decoder.decode(this.array(Uint8Array));
    const value: T = orDamaged(() => JSON.parse(text));
    this.check(() => isSound(value));
    return value;
  }

  /** `revive` makes each item of what was parsed, and throws if it is unsound. */
  list<Saved, T = Saved>(revive: (saved: Saved) => T = (saved) => saved as unknown as T): T[] {
    return this.#chunks((json) => JSON.parse(json).map(revive));
  }

  /** A list of strings. `JSON.parse` interns short ones, which takes three times as long as splitting. */
  strings(): string[] {
    return this.#chunks((json) =>
      json.includes('\\') ? JSON.parse(json).map(String) : json.slice(2, -2).split('","'),
    );
  }

  /**
   * Refuses sections that pass the checksum but that no writer would make, before they can crash or hang a search.
   * Bytes that are read block by block are taken on their checksums, since a check would have to read them all.
   */
  check(isSound: () => boolean): void {
    if (this.#paged?.isWhole !== false && !orDamaged(isSound)) throw damaged(UNSOUND);
  }

  #chunks<T>(parse: (json: string) => T[]): T[] {
    const chunks: T[][] = [];
    const next = (): string => decoder.decode(this.array(Uint8Array));
    for (let json = next(); json !== '[]'; json = next()) chunks.push(orDamaged(() => parse(json)));
    return ([] as T[]).concat(...chunks);
  }
}
