import { createHash } from 'node:crypto';
import { isAbsolute, resolve } from 'node:path';
import { type Source, STALE } from '@hybrid/core';
import type { ListedFile } from '../files/listing.ts';

/** What an index remembers of a file. */
export interface Fingerprint extends Pick<ListedFile, 'depth' | 'mounted'> {
  /** Differs once the file, or the way it is read, has changed. */
  stamp: string;
  /** In bytes. */
  size: number;
  /** The mark of the folder that it was named from, if that was kept. */
  root: string | undefined;
  /** The marks of folders that it has moved from, while other sources still carry them. */
  formerRoots: string[];
  /** The options that it was read with, as JSON. Empty for the defaults. */
  saved: string;
}

export const shortHash = (data: string | Uint8Array): string =>
  createHash('sha256').update(data).digest('hex').slice(0, 8);

/** Tells one root from another. It is a hash, since an index may be published and a path may name its owner. */
export const markOf = (root = '.'): string => shortHash(resolve(root));

/** The change time catches an edit that kept the size and put the modification time back. */
export function stampOf({ stats }: ListedFile, recipe: string): string {
  return `${stats.size}-${Math.trunc(stats.mtimeMs)}-${Math.trunc(stats.ctimeMs)}-${recipe}`;
}

/** `roots` are the mark of its folder, and then the former ones. */
export function writeFingerprint(file: ListedFile, recipe: string, saved: string, roots: readonly string[]): string {
  return `file:${file.depth}:${Number(file.mounted)}:${stampOf(file, recipe)}@${roots.join('_')}${saved}`;
}

/** Undefined for a source that did not come from a file, which is not ours to remove. */
export function readFingerprint(text = ''): Fingerprint | undefined {
  const isStale = text.startsWith(STALE);
  const parts = /^file:(\d+):([01]):([^{@]+)(?:@(\w+))?(.*)$/s.exec(isStale ? text.slice(STALE.length) : text);
  if (!parts) return undefined;
  const [, depth, mounted, stamp = '', roots, saved = ''] = parts;
  const [root, ...formerRoots] = roots?.split('_') ?? [];
  const size = Number.parseInt(stamp, 10);
  return {
    depth: Number(depth),
    mounted: mounted === '1',
    stamp: isStale ? STALE : stamp,
    size,
    root,
    formerRoots,
    saved,
  };
}

/**
 * Whether a source was named from another working folder, so that its name may stand for another file here. A `root`
 * that is given says what the index's names mean, and then none is.
 */
export function isForeign({ source, fingerprint }: Source, root?: string): boolean {
  return foreignUnder(root)(source, readFingerprint(fingerprint));
}

/** As `isForeign`, for many fingerprints that have been read already. It hashes the working folder once. */
export function foreignUnder(root: string | undefined): (source: string, before: Fingerprint | undefined) => boolean {
  const here = markOf();
  return (source, before) => root === undefined && !isAbsolute(source) && (before?.root ?? here) !== here;
}

/** File times move in ticks: up to 16 ms on most systems, and 2 s on those that keep whole seconds. */
const TICK_MS = { fine: 20, coarse: 2000 };

/** How long until an edit would change the file's stamp. Read any sooner, it could change unnoticed for good. */
export function unsettledFor({ stats }: ListedFile): number {
  const tick = stats.ctimeMs % 1000 === 0 ? TICK_MS.coarse : TICK_MS.fine;
  const age = Date.now() - stats.ctimeMs;
  return Math.abs(age) < tick ? tick - age : 0;
}
