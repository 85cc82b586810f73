import { type IndexSettings, Pacer, type PagedBytes, type Store, type Synonyms, Turns } from '@hybrid/core';
import { sameValue } from '../writes/values.ts';
import { analysisKey, loadParts, type SavedParts, saveParts } from './index-cache.ts';
import { type Analysis, Indexes } from './indexes.ts';
import { analysisOf } from './settings.ts';

/** The indexes, and how far along the store's changes they are. */
interface Position {
  indexes: Indexes;
  analysis: Analysis;
  /** The last change that was applied. */
  since: number;
  /** The last revision at which nothing was left to apply. */
  settled: number;
  /** Indexes that were built from nothing at this revision never saw what was removed before it. */
  born: number;
  /** Set if they came from the cache, whose blocks are read as searches need them. */
  paged?: PagedBytes;
  /** Those that `analysis` was last checked against. */
  settings?: IndexSettings;
  synonyms?: Synonyms | undefined;
}

/**
 * Keeps the indexes in step with the store by following its changes, in slices. This is the only way they ever change,
 * so a write by this process, a write by another and a rebuild are all the same thing.
 */
export class Replica {
  /** How many changes the store's cache lacks. */
  unsaved = 0;
  #position: Position | undefined;
  #maintaining: Promise<void> | undefined;
  #stopped = false;
  readonly #store: Store;
  #saved: SavedParts | undefined;
  readonly #settings: () => IndexSettings;
  /** Following, maintaining and saving each need the indexes to themselves. */
  readonly #turns = new Turns();

  constructor(store: Store, saved: SavedParts | undefined, settings: () => IndexSettings) {
    this.#store = store;
    this.#saved = saved;
    this.#settings = settings;
  }

  /** There are some once `catchUp` has resolved. */
  get indexes(): Indexes {
    return this.#position!.indexes;
  }

  /** How many of the changes up to `revision` the indexes may lack. */
  lagBehind(revision: number): number {
    const position = this.#position;
    return position && !position.paged?.lost ? Math.abs(revision - position.settled) : Infinity;
  }

  /** Whether using the keyword index may still throw `BlockLost`. */
  get isPaged(): boolean {
    return this.#position?.paged?.isWhole === false;
  }

  /**
   * Resolves when the indexes have everything that was committed before the call. They stay `paged` only if that is
   * asked for, by a caller that starts again on `BlockLost`.
   */
  catchUp({ paged = false }: { paged?: boolean } = {}): Promise<void> {
    return this.#turns.take(() => this.#follow(paged));
  }

  /** Merges segments and reclaims space until nothing is left to do. */
  async maintain(): Promise<void> {
    const pacer = new Pacer();
    const step = async (): Promise<boolean> =>
      !this.#stopped && (this.#position!.paged?.step() || this.indexes.maintain());
    while (await this.#turns.take(step)) if (pacer.due) await pacer.rest();
  }

  /** As `maintain`, once the search in hand has been answered. A failure here would show in the next call that matters. */
  maintainSoon(): void {
    this.#maintaining ??= new Pacer()
      .rest()
      .then(() => this.maintain())
      .catch(() => {})
      .finally(() => {
        this.#maintaining = undefined;
      });
  }

  /** Calls `keep` with the indexes as bytes, and the revision that they reflect. */
  save<T>(keep: (revision: number, parts: Record<string, Uint8Array>) => T): Promise<T> {
    return this.#turns
      .take(async () => {
        await this.#follow(false);
        const { indexes, analysis, settled } = this.#position!;
        this.unsaved = 0;
        return { settled, parts: await saveParts(indexes, analysis, settled) };
      })
      .then(({ settled, parts }) => keep(settled, parts));
  }

  /** Resolves when nothing here uses the store any more. */
  async stop(): Promise<void> {
    this.#stopped = true;
    await this.#turns.take(async () => {});
  }

  async #follow(mayStayPaged: boolean): Promise<void> {
    const pacer = new Pacer();
    let position = this.#position;
    while (!this.#stopped) {
      const { revision, horizon } = this.#store.state();
      const settings = this.#settings();
      if (position) setSynonyms(position, settings);
      const staysPaged = mayStayPaged && position?.settled === revision;
      if (position?.paged && !staysPaged) await position.paged.readWhole();
      const lost = position?.paged?.lost === true;
      if (position?.settled === revision && !lost) break;
      const analysis = position?.settings === settings ? position.analysis : await analysisOf(settings);
      const outdated = position && horizon > Math.max(position.settled, position.born);
      const same =
        analysis === position?.analysis || (position && analysisKey(analysis) === analysisKey(position.analysis));
      if (!position || outdated || !same || lost) {
        position = this.#start(analysis, revision, lost);
        continue;
      }
      position.settings = settings;
      const changes = this.#store.changes(position.since);
      if (changes.length > 0) await position.indexes.vectors.load();
      // Had the horizon moved meanwhile, there might be no changes left to tell of what happened.
      else if (this.#store.state().horizon === horizon)
        position.settled = position.since = Math.max(revision, position.since);
      for (const change of changes) {
        position.indexes.apply(change, position.settled);
        position.since = change.revision;
        this.unsaved++;
        if (pacer.due) await pacer.rest();
      }
    }
    // Indexes that are being rebuilt stay out of sight until they are whole.
    this.#position = position;
  }

  /** A cache that has `lost` a block is read whole, so that it is either sound or passed over. */
  #start(analysis: Analysis, revision: number, lost: boolean): Position {
    const loaded =
      this.#saved && loadParts(this.#saved, this.#store, analysis, lost || this.#saved !== this.#store.cache);
    // Parts that came with loaded bytes are good only at the start, before the store has forgotten what followed them.
    this.#saved = this.#store.cache;
    this.unsaved = 0;
    if (!loaded)
      return { indexes: Indexes.empty(this.#store, analysis), analysis, since: 0, settled: 0, born: revision };
    return {
      indexes: loaded.indexes,
      paged: loaded.paged,
      analysis,
      since: loaded.revision,
      settled: loaded.revision,
      born: 0,
    };
  }
}

function setSynonyms(position: Position, { synonyms }: IndexSettings): void {
  if (!sameValue(synonyms, position.synonyms)) position.indexes.setSynonyms(synonyms ?? []);
  position.synonyms = synonyms;
}
