import { areStarts, type ByteReader, type ByteWriter, grown, type Need } from '@hybrid/core';

/** What a stored token is. A `FIELD` starts each value of a field, and has the field's number in place of a word's. */
export const PLACED = 0;
export const WHOLE = 1;
export const PART = 2;
export const FIELD = 3;

/** A token that has been read back is its word times 4, plus its role. */
export const wordOf = (token: number): number => token >> 2;
export const roleOf = (token: number): number => token & 3;

const FIRST_WORD_CODE = 4;
const LONGEST_CODE = 6;

/** Where `read` puts a document's tokens. Every store shares it, so they are good until the next `read`. */
export const page: { tokens: Int32Array } = { tokens: new Int32Array(1024) };

/**
 * Each document's tokens in order. This is what positions are: phrases read it, a removal learns from it
 * which counts to lower, and segments are built from it.
 *
 * A token is the varint of its word's number plus 4. Any but a `PLACED` one follows a byte that holds its role. Words
 * are numbered as they are met, so the commonest take one byte.
 */
export class TokenStore {
  /** One more than the last document. */
  count = 0;
  #bytes: Uint8Array = new Uint8Array(256);
  #used = 0;
  /** Document `n` is the bytes from `#starts[n]` up to `#starts[n + 1]`. */
  #starts: Int32Array = new Int32Array(16);
  /** Set if the bytes were loaded paged. They must then be whole before anything changes. */
  #need: Need | undefined;

  /** Appends a token to the next document. */
  push(role: number, word: number): void {
    if (this.#used + LONGEST_CODE > this.#bytes.length) this.#bytes = grown(this.#bytes, this.#used + LONGEST_CODE);
    const bytes = this.#bytes;
    let at = this.#used;
    let code = word + FIRST_WORD_CODE;
    if (role !== PLACED) bytes[at++] = role;
    for (; code >= 0x80; code >>>= 7) bytes[at++] = code | 0x80;
    bytes[at] = code;
    this.#used = at + 1;
  }

  endDocument(): void {
    this.#starts = grown(this.#starts, ++this.count + 1);
    this.#starts[this.count] = this.#used;
  }

  /** How many bytes the documents from `from` up to `to` take, which is a measure of the work of reading them. */
  size(from: number, to: number): number {
    return this.#starts[to]! - this.#starts[from]!;
  }

  /** Puts a document's tokens in `page` and returns their number. Wholes and parts come only `withOverlays`. */
  read(doc: number, withOverlays: boolean): number {
    const bytes = this.#bytes;
    const end = this.#starts[doc + 1]!;
    let at = this.#starts[doc]!;
    this.#need?.(at, end);
    if (end - at > page.tokens.length) page.tokens = new Int32Array(end - at);
    const { tokens } = page;
    let count = 0;
    while (at < end) {
      let byte = bytes[at++]!;
      let role: number = PLACED;
      if (byte < FIRST_WORD_CODE) {
        role = byte;
        byte = bytes[at++]!;
      }
      let code = byte & 0x7f;
      for (let shift = 7; byte >= 0x80; shift += 7) {
        byte = bytes[at++]!;
        code |= (byte & 0x7f) << shift;
      }
      if (withOverlays || role === PLACED || role === FIELD) tokens[count++] = ((code - FIRST_WORD_CODE) << 2) | role;
    }
    return count;
  }

  /** Drops the documents whose new number is -1. */
  renumber(numbers: Int32Array): void {
    const starts = this.#starts.slice(0, this.count + 1);
    [this.count, this.#used] = [0, 0];
    for (let doc = 0; doc < starts.length - 1; doc++) {
      if (numbers[doc]! < 0) continue;
      this.#bytes.copyWithin(this.#used, starts[doc]!, starts[doc + 1]);
      this.#used += starts[doc + 1]! - starts[doc]!;
      this.endDocument();
    }
  }

  trim(): void {
    this.#bytes = this.#bytes.slice(0, this.#used);
    this.#starts = this.#starts.slice(0, this.count + 1);
  }

  save(writer: ByteWriter): void {
    writer.array(this.#starts.subarray(0, this.count + 1));
    writer.array(this.#bytes.subarray(0, this.#used));
  }

  load(reader: ByteReader): void {
    this.#starts = reader.array(Int32Array);
    [this.#bytes, this.#need] = reader.pagedArray(Uint8Array);
    [this.count, this.#used] = [this.#starts.length - 1, this.#bytes.length];
    reader.check(() => areStarts(this.#starts, this.#used) && this.#starts.every((at) => this.#isBoundary(at)));
  }

  /** Whether one document may end at `at`, and another start. */
  #isBoundary(at: number): boolean {
    return (this.#bytes[at - 1] ?? 0) < 0x80 && (this.#bytes[at] ?? FIELD) === FIELD;
  }
}
