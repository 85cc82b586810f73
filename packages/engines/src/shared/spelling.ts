import { createHash } from 'node:crypto';

// Engines restrict ids and tokens in length and alphabet, each in its own way. These forms suit them all.

const PLAIN = /^[\p{L}\p{N}\p{M}!"$-)+->@-~]{1,60}$/u;

/** UTF-16, because a metadata value may hold a lone surrogate, and UTF-8 would make them all one. */
const digest = (text: string): Buffer => createHash('sha256').update(text, 'utf16le').digest().subarray(0, 16);

/** A term or a mark as one token with no white space or wildcard. No plain token starts with `#`. */
export function tokenOf(text: string): string {
  return PLAIN.test(text) ? text : `#${digest(text).toString('base64url')}`;
}

/** With the version and variant digits that clients check for. */
export function uuidOf(key: string): string {
  return digest(key)
    .toString('hex')
    .replace(/^(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-5$3-8$4-');
}

/** Hex digits that sort as the key does, whether an engine compares bytes or ignores case. */
export function sortKeyOf(key: string): string {
  let digits = '';
  for (let i = 0; i < key.length; i++) {
    const unit = key.charCodeAt(i);
    digits += unit < 0xff ? unit.toString(16).padStart(2, '0') : `ff${unit.toString(16).padStart(4, '0')}`;
  }
  return digits;
}

export function keyOfSortKey(digits: string): string {
  return digits.replace(/ff(.{4})|../g, (short, long) => String.fromCharCode(Number.parseInt(long ?? short, 16)));
}
