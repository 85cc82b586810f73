/**
 * The layout of saved bytes. All numbers are little-endian.
 *
 *     0   "HYBR"
 *     4   the kind of content, four ASCII letters
 *     8   u32  that kind's format version
 *     12  u32  checksum of everything from byte 16 on
 *     16  sections: an f64 byte length, then the bytes, padded with zeros to a multiple of 8
 *
 * The padding lets a reader view any section as a typed array without copying it.
 */
export const MAGIC = 'HYBR';
export const VERSION_OFFSET = 8;
export const CHECKSUM_OFFSET = 12;
export const HEADER_BYTES = 16;
export const ALIGNMENT = 8;

/** Names what a frame holds. */
export interface Format {
  /** Four ASCII letters. */
  kind: string;
  version: number;
}

export function padded(length: number): number {
  return Math.ceil(length / ALIGNMENT) * ALIGNMENT;
}

/**
 * Detects damage, not tampering. Each step is a bijection of its lane, so a change to any one word always shows.
 * It takes a word at a time in two lanes, which is several times faster than a CRC in JavaScript.
 */
export function checksumOf(bytes: Uint8Array): number {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  let even = words.length;
  let odd = 0;
  for (let i = 0; i < words.length; i += 2) {
    even = Math.imul(even ^ (even >>> 15) ^ words[i]!, 0x9e3779b1);
    odd = Math.imul(odd ^ (odd >>> 15) ^ words[i + 1]!, 0x85ebca77);
  }
  return (even ^ odd) >>> 0;
}

export const checksum = (frame: Uint8Array): number => checksumOf(frame.subarray(HEADER_BYTES));
