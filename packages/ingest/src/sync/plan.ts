import { dirname, isAbsolute, resolve } from 'node:path';
import type { ListedFile, Listing } from '../files/listing.ts';
import { below, pathOf } from '../files/source.ts';
import { type Fingerprint, markOf, readFingerprint, stampOf } from './fingerprint.ts';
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
}

/**
 * Compares a listing with what the index knows. It reads and writes nothing. A `root` that is given says what the
 * index's names mean. The working folder is only a guess at that, so it is checked against each source's own.
 */
export function planSync(listing: Listing, known: Known, recipes: Recipes, root?: string): Plan {
  const here = markOf(root);
  const isForeign = (source: string, before: Fingerprint): boolean =>
    root === undefined && !isAbsolute(source) && (before.root ?? here) !== here;
  const changed = [...listing.files.values()].filter((file) => {
    const before = readFingerprint(known.get(file.source));
    return before?.stamp !== stampOf(file, recipes(before?.saved).hash) || isForeign(file.source, before);
  });
  const plan: Plan = { changed, gone: [], doubtful: [], taken: new Set() };
  const foreign: Foreign[] = [];
  for (const [source, text] of known) {
    const before = readFingerprint(text);
    if (!before) continue;
    const file = listing.files.get(source);
    const fate = file ? undefined : fateOf(pathOf(source, root), before, listing);
    const elsewhere = isForeign(source, before);
    if (fate) plan[elsewhere ? 'doubtful' : fate].push(source);
    if (elsewhere && (file || fate)) foreign.push({ before, file });
  }
  for (const sources of Map.groupBy(foreign, ({ before }) => before.root).values()) {
    if (!hasMovedHere(sources)) for (const { file } of sources) if (file) plan.taken.add(file.source);
  }
  return plan;
}

/** A source that another root named, and the file of that name here. */
interface Foreign {
  before: Fingerprint;
  file: ListedFile | undefined;
}

/** Two projects may share names, but hardly most names and sizes. Times would not do, since a clone has new ones. */
function hasMovedHere(sources: readonly Foreign[]): boolean {
  return sources.filter(({ before, file }) => file?.stats.size === before.size).length > sources.length / 2;
}

function fateOf(path: string, { depth, mounted }: Fingerprint, listing: Listing): 'gone' | 'doubtful' | undefined {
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
