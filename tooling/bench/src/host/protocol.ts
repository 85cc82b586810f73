// A contender runs in a process of its own, under a host in its language: src/host, drivers/python/host.py or
// drivers/lucene/Host.java. The host reads one `[command, ...arguments]` a line, and answers each with a line of JSON.

/** Documents or queries: the first `count` rows of a file of texts, of a file of vectors, or of both. */
export interface Source {
  count: number;
  /** JSON Lines, each a `Row` without its vector. */
  texts?: string;
  /** Rows of 32-bit floats, of unit length. */
  vectors?: { path: string; dimensions: number };
}

export interface Row {
  /** Outside JavaScript an engine answers with row numbers, so timed documents have theirs as ids. */
  id: string;
  text: string;
  title?: string;
  vector?: Float32Array;
  metadata?: { price: number; category: string };
}

/** How an engine is made. One that has no use for a setting ignores it. */
export interface Setup {
  /** Where it may write. */
  folder: string;
  /** Times by the process's CPU clock, which other work on the machine disturbs less. */
  cpuClock?: boolean;
  stopWords?: string[];
  chinese?: boolean;
  /** The documents have metadata, and may be replaced. */
  metadata?: boolean;
  /** The documents have vectors of this length. */
  dimensions?: number;
  /** Builds no approximate index of the vectors. */
  exact?: boolean;
  /** Picks among one engine's ways of working, such as a Faiss factory string. */
  variant?: string;
}

export interface SearchOptions {
  limit: number;
  method: 'keyword' | 'vector' | 'hybrid';
  /** The whole query is one phrase. */
  phrase?: boolean;
  /** The last word is the start of a word. */
  prefix?: boolean;
  /** The last word is one edit away from the word that was meant. */
  typo?: boolean;
  priceBelow?: number;
  /** Also counts the hits by category. */
  facets?: boolean;
  /** Replaces one document before each search, within the time. */
  updates?: boolean;
  /** How hard an approximate index looks, as a number of candidates. */
  effort?: number;
}

export interface Commands {
  open(setup: Setup): null;
  /** `bytes` is the index's size, where the engine or the host can tell. */
  build(documents: Source): { seconds: number; bytes?: number };
  save(): null;
  load(): null;
  /** Sets the queries of the passes that follow. */
  ask(queries: Source, options: SearchOptions): null;
  /** Answers each query once, in order, but starts none after `seconds`. */
  pass(seconds: number): { count: number; seconds: number };
  /** The ids that the last pass found, by query. */
  hits(): (string | number)[][];
}

/** What a JavaScript driver's `open(setup)` returns. A method that finishes later returns a promise. */
export interface Engine {
  /** Leaves the index ready to answer at full speed. */
  build(documents: Row[]): unknown;
  searcher(options: SearchOptions): (query: Row) => (string | number)[] | Promise<(string | number)[]>;
  replace?(document: Row): unknown;
  /** Makes `setup.folder` hold all that `load` needs in another process. */
  save?(): unknown;
  load?(): unknown;
  /** For an index that lives outside the JavaScript heap. */
  bytes?(): number;
}
