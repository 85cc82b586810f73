import type { KeywordOptions } from '@hybrid/core';
import type { Row, SearchOptions } from '../host/protocol.ts';

/** A case's options in Hybrid's terms. */
export function keywordQuery({ limit, phrase, prefix, typo }: SearchOptions): {
  options: KeywordOptions & { limit: number };
  textOf(query: Row): string;
} {
  return {
    options: { limit, ...(phrase && { syntax: true }), ...(prefix && { prefix }), ...(typo && { typos: true }) },
    textOf: ({ text }) => (phrase ? `"${text}"` : text),
  };
}
