import type { WriteResult } from '@hybrid/core';
import type { PathOptions } from '../read/options.ts';
import type { Note, Problem } from '../read/report.ts';

export interface SyncOptions extends PathOptions {
  /** Also removes what the index has from a path that is missing, unreadable or empty, or from another working folder. */
  prune?: boolean | undefined;
  /** A file keeps the options that it was last read with, until a call gives other values. This drops them. */
  forgetOptions?: boolean | undefined;
  onProgress?: ((progress: SyncProgress) => void) | undefined;
}

/** Counts only the files that have to be read. */
export interface SyncProgress {
  /** The file being read. */
  source: string;
  files: { done: number; total: number };
  /** The better guide to the time left. Standard input adds to both as it is read. */
  bytes: { done: number; total: number };
  documents: number;
}

export interface SyncResult {
  /** `skipped` are binaries, links and the like. Hidden and ignored files are not counted. */
  files: { added: number; updated: number; unchanged: number; removed: number; skipped: number; failed: number };
  /** Counts only the documents of files that were read or removed. */
  documents: WriteResult;
  /** If there are any, the index may not match the files. */
  problems: Problem[];
  notes: Note[];
  /**
   * Sources that were not found, but stay because their path is missing, unreadable or empty, or because they came
   * from another working folder. `prune` removes them.
   */
  kept: string[];
}
