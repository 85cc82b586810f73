import { type Dirent, existsSync, readdirSync, type Stats, statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { compareIds, HybridError, Pacer } from '@hybrid/core';
import type { PathOptions } from '../read/options.ts';
import { noteOf, problemOf } from '../read/report.ts';
import { IgnoreRules } from './ignore-rules.ts';
import type { Listing, Scope } from './listing.ts';
import { isHidden, isOtherDocument, isUnwanted } from './skipped.ts';
import { below, sourceOf } from './source.ts';

/** Told of each folder just before it is read. With `name`, only that entry matters. */
export type FolderListener = (folder: string, name?: string) => void;

/** Finds the files under `paths`, without opening them. The calls are synchronous and paced, which is several times quicker. */
export async function listFiles(
  paths: readonly string[],
  options: PathOptions,
  onFolder?: FolderListener,
): Promise<Listing> {
  const lister = new Lister(options, onFolder);
  for (const path of new Set(paths)) if (path !== '-') await lister.add(path);
  return lister.listing;
}

interface Walk {
  scope: Scope;
  device: number;
  /** How far down a glob can match. */
  deepest: number;
}

class Lister {
  readonly listing: Listing = {
    files: new Map(),
    scopes: [],
    folders: new Map(),
    blind: new Set(),
    passed: new Set(),
    skipped: 0,
    problems: [],
    notes: [],
  };
  readonly #root: string;
  readonly #pacer: Pacer;
  readonly #onFolder: FolderListener | undefined;

  constructor({ root = '.', signal }: PathOptions, onFolder?: FolderListener) {
    this.#root = resolve(root);
    this.#pacer = new Pacer(signal);
    this.#onFolder = onFolder;
  }

  async add(given: string): Promise<void> {
    const { base, matches, deepest } = await patternOf(given);
    const scope: Scope = { source: sourceOf(given, this.#root), base, matches, files: 0 };
    this.listing.scopes.push(scope);
    this.#onFolder?.(resolve(base, '..'), base.slice(base.lastIndexOf(sep) + 1));
    const stats = this.#attempt(base, () => statSync(base));
    if (stats?.isDirectory()) {
      const rules = this.#attempt(base, () => IgnoreRules.above(base));
      if (rules) await this.#walk({ scope, device: stats.dev, deepest }, base, rules, 1);
    } else if (stats && matches('')) {
      this.#keep({ scope, device: stats.dev, deepest }, base, stats, 0);
    }
    if (scope.files > 0 || this.listing.blind.has(base)) return;
    const error = new HybridError('NOT_FOUND', 'It has no files to read.', 'Check the path and any .gitignore.');
    this.listing.problems.push(problemOf(scope.source, error));
  }

  async #walk(walk: Walk, folder: string, outer: IgnoreRules, depth: number): Promise<void> {
    this.#onFolder?.(folder);
    const entries = this.#attempt(folder, () => readdirSync(folder, { withFileTypes: true }));
    if (!entries) return;
    const hasRules = entries.some((entry) => entry.name === '.gitignore' && !entry.isDirectory());
    const rules = this.#attempt(folder, () => outer.inside(folder, hasRules));
    if (!rules) return;
    this.listing.folders.set(folder, entries.length);
    const prefix = folder.endsWith(sep) ? folder : folder + sep;
    for (const entry of entries.sort((a, b) => compareIds(a.name, b.name))) {
      const path = prefix + entry.name;
      if (this.#pacer.due) await this.#pacer.rest();
      if (isHidden(entry.name) || rules.ignores(path, entry.isDirectory())) this.listing.passed.add(path);
      else if (!entry.isDirectory()) this.#consider(walk, path, entry, depth);
      else if (depth < walk.deepest) await this.#walk(walk, path, rules, depth + 1);
    }
  }

  /** A link is never followed: what it points to is either outside the folder, or found under its own name. */
  #consider(walk: Walk, path: string, entry: Dirent, depth: number): void {
    if (!walk.scope.matches(below(walk.scope.base, path)!)) return;
    if (entry.isFile() && !isUnwanted(entry.name)) {
      const stats = this.#attempt(path, () => statSync(path));
      if (stats) this.#keep(walk, path, stats, depth);
      return;
    }
    this.listing.skipped++;
    this.listing.passed.add(path);
    if (!isOtherDocument(entry.name)) return;
    this.listing.notes.push(
      noteOf(sourceOf(path, this.#root), 'Skipped. Save it as PDF, DOCX or XLSX to have it read.'),
    );
  }

  #keep({ scope, device }: Walk, path: string, stats: Stats, depth: number): void {
    const source = below(this.#root, path) || path.replaceAll(sep, '/');
    scope.files++;
    if (depth >= (this.listing.files.get(source)?.depth ?? Infinity)) return;
    this.listing.files.set(source, { source, path, stats, depth, mounted: stats.dev !== device });
  }

  #attempt<T>(path: string, look: () => T): T | undefined {
    try {
      return look();
    } catch (error) {
      this.listing.blind.add(path);
      this.listing.problems.push(problemOf(sourceOf(path, this.#root), error));
      return undefined;
    }
  }
}

/** A path that exists is taken as it is, so `[id].md` is a file before it is a glob. */
async function patternOf(given: string): Promise<Pick<Scope, 'base' | 'matches'> & { deepest: number }> {
  const plain = { base: resolve(given), matches: () => true, deepest: Infinity };
  if (existsSync(given)) return plain;
  const { default: picomatch } = await import('picomatch');
  const { base, glob, isGlob } = picomatch.scan(given.replaceAll(sep, '/'), { nonegate: true });
  if (!isGlob) return plain;
  const isMatch = picomatch([glob, `${glob}/**`], { nonegate: true });
  // `docs/*` takes in the folders that it matches, as it would if a shell had expanded it. `*.md` can stop at the top.
  const namesFiles = /\.[\w{},]+$/.test(glob) && !glob.includes('**');
  return {
    base: resolve(base),
    matches: (way) => (way === '' ? false : isMatch(way)),
    deepest: namesFiles ? glob.split('/').length : Infinity,
  };
}
