/** What each kind of match counts for, beside 1 for a word as typed. `docs/ranking.md` has the measurements. */
export const BOOST = {
  /**
   * An identifier in one piece counts for `identifier` whatever the document's length, and `repeats` of a word on top.
   * As a run of words, which may be inside a longer one, it counts for `run`. Its words together count for `parts`,
   * and at most 2.5 times that when repeated. So each of the three always beats the next.
   */
  identifier: 1.9,
  repeats: 0.4,
  run: 1,
  parts: 0.35,
  /** A symbol as typed, where other documents have only another ending of it, or its words. No length makes up for it. */
  written: 2.5,
  /** A code of one word, when the search is assisted. */
  code: 1.5,
  /** The identifiers most like one that the index lacks, before their likeness is applied. */
  nearest: 1.5,
  /** `wi-fi` as `wifi`. */
  joined: 0.5,
  /** The pieces of a word that the index lacks, all together. */
  pieces: 0.5,
  /** One character of a script without spaces. Two in a row count as a word. */
  glyph: 1,
  /** A word with the stop word that gives it its meaning: `vitamin A`, `log out`. */
  pair: 0.7,
  /** An acronym beside the words that it stands for. */
  definition: 2,
  /** Guesses stay below what was typed. */
  synonym: 0.8,
  completion: 0.5,
  correction: 0.5,
} as const;

/** A near identifier counts for its likeness to this power, so that the likest stands well clear. */
export const LIKENESS_POWER = 3;

/** How many near identifiers, and how many corrections of one word, are searched for. */
export const MOST_NEAREST = 20;
export const MOST_CORRECTIONS = 3;

/** Each of these costs a pass over the vocabulary or over documents, and a pasted log could ask for thousands. */
export const MOST_EXPANSIONS = 32;

/** Words that this many documents have together are no identifier or name, and are not checked for being side by side. */
export const MOST_READ = 1000;
export const MOST_INTERSECTED = 5000;
