import type { ChosenSettings, Filter, SearchOptions } from '@hybrid/search';

export interface Setup {
  path: string;
  /** Those that hold in a read-only server without being stored. */
  settings: ChosenSettings;
}

export interface Question {
  query: string;
  options: SearchOptions;
  /** Each narrows the index as a scope. */
  scopes: (Filter | undefined)[];
}

/** The result as JSON, `null` from a helper that is behind the writes, or `false` if the search failed. */
export type Answer = string | null | false;

/** These follow the `Setup`, to which the reply is an empty list. */
export type Request = [id: number, question: Question][];
export type Reply = [id: number, answer: Answer][];
