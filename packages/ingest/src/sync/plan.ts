import { dirname, resolve } from 'node:path';
import type { ListedFile, Listing } from '../files/listing.ts';
import { below, pathOf } from '../files/source.ts';
import { type Fingerprint, foreignUnder, markOf, readFingerprint, stampOf } from './fingerprint.ts';
import type { Recipes } from './recipes.ts';

/** Each source in the index, with its fingerprint. */
export type Known = ReadonlyMap<string, string | undefined>;

export interface Plan {
  changed: ListedFile[];
  /** Sources whose files are gone, or are now ignored. */
  gone: string[];
  /** Sources whose files were not found, in a place where a disk may only be away, or that another root named. */
  doubtful: string[];
  /** Among `changed`, the sources whose names stand for other files, under another root. */
  taken: Set<string>;
  /** The marks for a changed file's fingerprint: this root's, and those that it has moved from. */
  rootsOf(source: string): string[];
}

/** Compares a listing with what the index knows. It reads and writes nothing. */
export function planSync(listing: Listing, known: Known, recipes: Recipes, root?: string): Plan {
  const isForeign = foreignUnder(root);
  const entries = new Map<string, Entry>();
  const marks = new Set<string | undefined>();
  for (const [source, fingerprint] of known) {
    const before = readFingerprint(fingerprint);
    if (!before) continue;
    marks.add(before.root);
    const file = listing.files.get(source);
    const fate = file ? undefined : fateOf(pathOf(source, root), before, listing);
    if (file || fate) entries.set(source, { before, file, fate, foreign: isForeign(source, before) });
  }
  const changed = [...listing.files.values()].filter((file) => {
    const entry = entries.get(file.source);
    return !entry || entry.foreign || entry.before.stamp !== stampOf(file, recipes(entry.before.saved).hash);
  });
  const here = markOf(root);
  const taken = new Set<string>();
  const rootsOf = (source: string): string[] => {
    const before = taken.has(source) ? undefined : entries.get(source)?.before;
    const former = before ? [before.root ?? here, ...before.formerRoots] : [];
    return [...new Set([here, ...former.filter((mark) => marks.has(mark))])];
  };
  const plan: Plan = { changed, gone: [], doubtful: [], taken, rootsOf };
  const moved = rootsMovedHere([...entries.values()]);
  for (const [source, { before, fate, foreign }] of entries) {
    const elsewhere = foreign && !moved.has(before.root);
    if (fate) plan[elsewhere ? 'doubtful' : fate].push(source);
    else if (elsewhere) taken.add(source);
  }
  return plan;
}

/** A source under the paths given, with the file of that name here or else its fate. */
interface Entry {
  before: Fingerprint;
  file: ListedFile | undefined;
  fate: 'gone' | 'doubtful' | undefined;
  foreign: boolean;
}

/**
 * Two projects may share names, but hardly most names and sizes. Times would not do, since a clone has new ones.
 * Sources that have already followed a move still vote for it, or one that failed at the time would be outvoted.
 */
function rootsMovedHere(entries: readonly Entry[]): Set<string | undefined> {
  const leads = new Map<string | undefined, number>();
  for (const { before, file, foreign } of entries) {
    const vote = !foreign || file?.stats.size === before.size ? 1 : -1;
    for (const mark of foreign ? [before.root] : before.formerRoots) leads.set(mark, (leads.get(mark) ?? 0) + vote);
  }
  return new Set(leads.keys().filter((mark) => leads.get(mark)! > 0));
}

function fateOf(path: string, { depth, mounted }: Fingerprint, listing: Listing): Entry['fate'] {
  const scopes = listing.scopes.filter(({ base, matches }) => {
    const way = below(base, path);
    return way !== undefined && matches(way);
  });
  if (scopes.length === 0) return undefined;
  // What the user once named, though a walk passes it over, is not for a walk to remove.
  const named = resolve(path, '../'.repeat(depth));
  const hidesNamed = (passed: string): boolean => scopes.every(({ base }) => below(base, passed));
  for (const above of upFrom(named)) if (listing.passed.has(above) && hidesNamed(above)) return undefined;
  if (scopes.every(({ files }) => files === 0)) return 'doubtful';
  const ancestry = [...upFrom(path)];
  if (ancestry.some((above) => listing.blind.has(above))) return 'doubtful';
  // A disk that was mounted inside the folder leaves an empty folder behind.
  return mounted && ancestry.some((above) => listing.folders.get(above) === 0) ? 'doubtful' : 'gone';
}

function* upFrom(path: string): Iterable<string> {
  for (let current = path, last = ''; current !== last; last = current, current = dirname(current)) yield current;
}
