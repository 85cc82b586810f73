import { createHash } from 'node:crypto';
import { STALE } from '@hybrid/core';
import type { ListedFile } from '../files/listing.ts';

/** What an index remembers of a file. */
export interface Fingerprint extends Pick<ListedFile, 'depth' | 'mounted'> {
  /** Differs once the file, or the way it is read, has changed. */
  stamp: string;
  /** The options that it was read with, as JSON. Empty for the defaults. */
  saved: string;
}

export const shortHash = (data: string | Uint8Array): string =>
  createHash('sha256').update(data).digest('hex').slice(0, 8);

/** The change time catches an edit that kept the size and put the modification time back. */
export function stampOf({ stats }: ListedFile, recipe: string): string {
  return `${stats.size}-${Math.trunc(stats.mtimeMs)}-${Math.trunc(stats.ctimeMs)}-${recipe}`;
}

export function writeFingerprint(file: ListedFile, recipe: string, saved: string): string {
  return `file:${file.depth}:${Number(file.mounted)}:${stampOf(file, recipe)}${saved}`;
}

/** Undefined for a source that did not come from a file, which is not ours to remove. */
export function readFingerprint(text = ''): Fingerprint | undefined {
  const isStale = text.startsWith(STALE);
  const parts = /^file:(\d+):([01]):([^{]+)(.*)$/s.exec(isStale ? text.slice(STALE.length) : text);
  if (!parts) return undefined;
  return { depth: Number(parts[1]), mounted: parts[2] === '1', stamp: isStale ? STALE : parts[3]!, saved: parts[4]! };
}

/** File times move in ticks: up to 16 ms on most systems, and 2 s on those that keep whole seconds. */
const TICK_MS = { fine: 20, coarse: 2000 };

/** How long until an edit would change the file's stamp. Read any sooner, it could change unnoticed for good. */
export function unsettledFor({ stats }: ListedFile): number {
  const tick = stats.ctimeMs % 1000 === 0 ? TICK_MS.coarse : TICK_MS.fine;
  const age = Date.now() - stats.ctimeMs;
  return Math.abs(age) < tick ? tick - age : 0;
}
