import type { Stats } from 'node:fs';
import type { Note, Problem } from '../read/report.ts';

export interface ListedFile {
  source: string;
  path: string;
  stats: Stats;
  /** How many steps it is below the path that was given. 0 for a file given by name. */
  depth: number;
  /** Whether it is on another disk than the folder that was given. */
  mounted: boolean;
}

/** One of the paths that were given. */
export interface Scope {
  /** As given, for messages. */
  source: string;
  /** The file or folder. For a glob, the folder before its first wildcard. */
  base: string;
  /** Whether a file belongs to it, by the file's way down from `base`. */
  matches(way: string): boolean;
  /** How many files it has. */
  files: number;
}

export interface Listing {
  /** By source. */
  files: Map<string, ListedFile>;
  scopes: Scope[];
  /** The folders that were read, and how many entries of any kind each has. */
  folders: Map<string, number>;
  /** The paths that could not be looked into. Nothing is known about what they hold. */
  blind: Set<string>;
  /** The files and folders that are there but were passed over, being hidden, ignored or unwanted. */
  passed: Set<string>;
  skipped: number;
  problems: Problem[];
  notes: Note[];
}
