import type { Span } from '@hybrid/core';

/** The kinds that are recognised without patterns of your own. The README has examples of each. */
export const IDENTIFIER_KINDS = [
  'code',
  'error-code',
  'ticket',
  'standard',
  'number',
  'version',
  'hash',
  'uuid',
  'path',
  'address',
  'flag',
  'symbol',
  'name',
  'acronym',
  'field',
] as const;

export type IdentifierKind = (typeof IDENTIFIER_KINDS)[number] | (string & {});

/** A stretch of a query that may name one thing exactly. `F` is the type of the filters in your patterns. */
export interface Candidate<F = object> extends Span {
  text: string;
  kind: IdentifierKind;
  /** `identifierKey(text)`, which is the same for every spelling. */
  key: string;
  /** A document holds the identifier if it holds any of these: `key`, or a longer one made with the words around it. */
  keys: string[];
  /** Whoever types this wants that very string, which is not so for an acronym or a gene name. */
  codeShaped: boolean;
  /** Documents that pass this filter go first. It comes from a pattern. */
  filter?: F;
}

export interface Identifier<F = object> extends Omit<Candidate<F>, 'codeShaped'> {
  /** Ways to write it, for look-ups in a database that knows nothing of keys. Compare them without case. */
  spellings: string[];
  /** Its holders must rank above all other documents. Otherwise they only get a boost. */
  guaranteed: boolean;
  /** Whether the index holds it. Absent when the statistics do not say. */
  found?: boolean;
  /** When it was not found: the keys most like it that the index does hold, nearest first. */
  nearest?: string[];
}

export interface Pattern<F = object> {
  /** A name of your own. Without `pattern`, a built-in kind for `filter` or `guaranteed` to apply to. */
  kind: IdentifierKind;
  /** Each match is an identifier, ahead of the built-in rules. */
  pattern?: RegExp;
  /** `false` only boosts the holders. */
  guaranteed?: boolean;
  /** Documents that pass this filter go first when the query has an identifier of this kind. */
  filter?: F;
}

export interface RouterOptions<F = object> {
  patterns?: readonly Pattern<F>[] | undefined;
  /** Whether a key is one of your codes. Any word, or run of two or three, that it accepts is an identifier. */
  isCode?: ((key: string) => boolean) | undefined;
}
