import { dirname, resolve } from 'node:path';
import type { ListedFile, Listing } from '../files/listing.ts';
import { below, pathOf } from '../files/source.ts';
import { type Fingerprint, readFingerprint, stampOf } from './fingerprint.ts';
import type { Recipes } from './recipes.ts';

/** Each source in the index, with its fingerprint. */
export type Known = ReadonlyMap<string, string | undefined>;

export interface Plan {
  changed: ListedFile[];
  /** Sources whose files are gone, or are now ignored. */
  gone: string[];
  /** Sources whose files were not found, in a place where a disk may only be away. */
  doubtful: string[];
}

/** Compares a listing with what the index knows. It reads and writes nothing. */
export function planSync(listing: Listing, known: Known, recipes: Recipes, root?: string): Plan {
  const changed = [...listing.files.values()].filter((file) => {
    const before = readFingerprint(known.get(file.source));
    return before?.stamp !== stampOf(file, recipes(before?.saved).hash);
  });
  const plan: Plan = { changed, gone: [], doubtful: [] };
  for (const [source, text] of known) {
    const fingerprint = listing.files.has(source) ? undefined : readFingerprint(text);
    const fate = fingerprint && fateOf(pathOf(source, root), fingerprint, listing);
    if (fate) plan[fate].push(source);
  }
  return plan;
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
