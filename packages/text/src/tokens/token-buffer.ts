import { grown } from '@hybrid/core';

/** Words and glyphs follow one another, and each takes a position. The other kinds lie over them. */
export const TOKEN = {
  word: 0,
  /** One character of Chinese, Japanese, Korean, Thai or the like. */
  glyph: 1,
  /** Joined words without their separators (`kxtg6645b`), or with the sign that leads them (`.net`). */
  whole: 2,
  /** A part of a word that changes case or mixes letters and digits. */
  piece: 3,
  /** Two glyphs in a row. */
  bigram: 4,
} as const;

/** A longer token is cut to this many bytes, which hold a SHA-512 in hex twice over. */
export const LONGEST_TOKEN = 256;

/** Room for this many tokens is kept between texts. */
const RETAINED_TOKENS = 2 ** 16;
const FIRST_TOKENS = 32;
const STRIDE = 5;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** By length: room for the characters of a short token. */
const shortCodes = Array.from({ length: 32 }, (_, length) => new Array<number>(length).fill(0));

/** The text of some UTF-8. Short ASCII is made from its codes, at a fifth of the cost of a call to the decoder. */
export function decodeToken(bytes: Uint8Array, from: number, to: number): string {
  const codes = shortCodes[to - from];
  let all = 0;
  for (let i = from; codes && i < to; i++) all |= codes[i - from] = bytes[i]!;
  return codes && all < 0x80 ? String.fromCharCode(...codes) : decoder.decode(bytes.subarray(from, to));
}

/** The tokens of one text, with no object or string for each. An index reuses one buffer for all its documents. */
export class TokenBuffer {
  count = 0;
  /** The folded tokens as UTF-8. Tokens may share bytes. */
  bytes: Uint8Array = new Uint8Array(FIRST_TOKENS * 8);
  /** How many of `bytes` are written. */
  used = 0;
  #rows = new Int32Array(FIRST_TOKENS * STRIDE);

  kind(token: number): number {
    return this.#rows[token * STRIDE]!;
  }

  /** Where the token starts in the text. */
  start(token: number): number {
    return this.#rows[token * STRIDE + 1]!;
  }

  end(token: number): number {
    return this.#rows[token * STRIDE + 2]!;
  }

  /** Where the token starts in `bytes`. */
  from(token: number): number {
    return this.#rows[token * STRIDE + 3]!;
  }

  to(token: number): number {
    return this.#rows[token * STRIDE + 4]!;
  }

  /** The folded token. */
  text(token: number): string {
    return decodeToken(this.bytes, this.from(token), this.to(token));
  }

  clear(): void {
    if (this.count > RETAINED_TOKENS || this.used > RETAINED_TOKENS * 16) {
      this.#rows = new Int32Array(FIRST_TOKENS * STRIDE);
      this.bytes = new Uint8Array(FIRST_TOKENS * 8);
    }
    this.count = 0;
    this.used = 0;
  }

  /** Makes room for `length` more bytes. */
  reserve(length: number): void {
    if (this.used + length > this.bytes.length) this.bytes = grown(this.bytes, this.used + length);
  }

  /** Appends text to `bytes`. */
  write(text: string): void {
    this.reserve(text.length * 3);
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code >= 0xd800 && code <= 0xdfff) {
        this.used += encoder.encodeInto(text.slice(i), this.bytes.subarray(this.used)).written;
        return;
      }
      this.writeUnit(code);
    }
  }

  /** Appends a character of the basic plane, for which there must be room. The encoder costs ten times as much. */
  writeUnit(code: number): void {
    const { bytes } = this;
    if (code >= 0x800) {
      bytes[this.used++] = 0xe0 | (code >> 12);
      bytes[this.used++] = 0x80 | ((code >> 6) & 0x3f);
    } else if (code >= 0x80) {
      bytes[this.used++] = 0xc0 | (code >> 6);
    }
    bytes[this.used++] = code < 0x80 ? code : 0x80 | (code & 0x3f);
  }

  /** Adds a token whose bytes are already written. One with no bytes is dropped. */
  push(kind: number, start: number, end: number, from: number, to: number): void {
    if (from === to) return;
    const row = this.count++ * STRIDE;
    if (row + STRIDE > this.#rows.length) this.#rows = grown(this.#rows, row + STRIDE);
    const rows = this.#rows;
    rows[row] = kind;
    rows[row + 1] = start;
    rows[row + 2] = end;
    rows[row + 3] = from;
    rows[row + 4] = to - from > LONGEST_TOKEN ? this.#characterStart(from + LONGEST_TOKEN) : to;
  }

  /** Adds a token from its folded text. */
  pushText(kind: number, start: number, end: number, text: string): void {
    const from = this.used;
    this.write(text);
    this.push(kind, start, end, from, this.used);
  }

  #characterStart(byte: number): number {
    let start = byte;
    while ((this.bytes[start]! & 0xc0) === 0x80) start--;
    return start;
  }
}
