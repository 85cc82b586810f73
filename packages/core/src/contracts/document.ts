/** Strings, finite numbers, booleans, dates, null, and arrays and objects of those. */
export type Metadata = Record<string, unknown>;

export type Vector = ArrayLike<number>;

/** A stretch of a string in UTF-16 units, as `slice` takes it. */
export interface Span {
  start: number;
  end: number;
}

/** Where a section or a row sits in its source. */
export interface Location {
  /** The headings above it, outermost first. */
  headings?: string[];
  /** From 1. In a spreadsheet it is the row. */
  line?: number;
  /** From 1. */
  page?: number;
  sheet?: string;
  /** Which section of its source it is, from 1, where it has no line or shares one with the section before. */
  ordinal?: number;
}

export interface Document<M extends object = Metadata> {
  id: string;
  title?: string;
  text: string;
  metadata?: M;
  /** The file or article that this document is a part of. All parts of one source can be replaced at once. */
  source?: string;
  location?: Location;
}

export interface DocumentInput<M extends object = Metadata> extends Document<M> {
  /** With a vector of its own, no model runs for this document. */
  vector?: Vector;
}

export interface FieldOptions {
  /** How much a word in this field counts, beside 1 for an ordinary field. 0 leaves it out of keyword search. */
  weight?: number;
  /** The field holds codes: each whole value is an identifier, whatever its shape. */
  identifier?: boolean;
  /** Whether the model reads this field. It does unless told otherwise. */
  embed?: boolean;
}

/** Keyed by `title`, `text` or `metadata.<path>`. Entries add to `title` and `text`, which are always there. */
export type Fields = Record<string, FieldOptions>;
