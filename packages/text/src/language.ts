/** What analysis needs to know of a language. */
export interface Language {
  /** ISO 639-1. A saved index remembers it, and refuses to load under another. */
  readonly code: string;
  /** Reduces a folded word to what its inflections share. It must always give the same answer for the same word. */
  stem(word: string): string;
  /** Words too common to tell documents apart. They are compared after folding. */
  readonly stopWords: ReadonlySet<string>;
}
