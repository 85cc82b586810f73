import { fold } from './fold.ts';

/** All but letters and digits. The group holds the signs that stay: those of `C++` and `F#`, and a dot amid digits. */
const SEPARATORS =
  /((?:(?<=\p{L})\+\+|(?<=(?<![\p{L}\p{N}])\p{L})#)(?![\p{L}+#])|(?<=\p{N})\.(?=\p{N}))|[^\p{L}\p{N}\p{M}]/gu;

/**
 * An identifier without its case and separators, which is the one way that identifiers are compared:
 * `KX-TG6645B`, `kxtg6645b` and `KX TG6645B` all give `kxtg6645b`. A dot between digits stays, since `1.10.2` and
 * `11.0.2` are two versions.
 */
export function identifierKey(text: string): string {
  return fold(text).replace(SEPARATORS, '$1');
}

/** When words in a row spell one key, as `KX TG6645B` does. */
export const SPACED_KEY = {
  mostWords: 3,
  /** A longer key is a hash or a path, which no one writes with spaces in it. */
  longest: 40,
  /** In a shorter key, digits that a space parts are two numbers: `50 2` is not `502`. */
  shortestWithPartedDigits: 6,
} as const;
