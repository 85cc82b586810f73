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

/** The result as JSON, or why the main thread must search for itself. */
export type Answer = Uint8Array | 'behind' | 'failed';

/** `null` ends the thread. */
export type Request = [id: number, question: Question] | null;
export type Reply = [id: number, answer: Answer];
