import { fold } from './fold.ts';

/** All but letters and digits, and the signs that end a name such as `C++` or `F#`. */
const SEPARATORS = /((?<=\p{L})\+\+|(?<=(?<![\p{L}\p{N}])\p{L})#)(?![\p{L}\p{N}+#])|[^\p{L}\p{N}\p{M}]/gu;

/**
 * An identifier without its case and separators, which is the one way that identifiers are compared:
 * `KX-TG6645B`, `kxtg6645b` and `KX TG6645B` all give `kxtg6645b`.
 */
export function identifierKey(text: string): string {
  return fold(text).replace(SEPARATORS, '$1');
}
