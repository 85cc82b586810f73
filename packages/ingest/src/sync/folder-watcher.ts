import { type FSWatcher, watch } from 'node:fs';
import { isHidden, isUnwanted } from '../files/skipped.ts';

/** An editor saves in several steps, and a checkout writes many files. This gathers them into one run. */
const GATHER_MS = 150;
/** Network disks send no events, and a system can run out of watches. A listing this often catches what they miss. */
const POLL_MS = 30_000;

/** Watches the folders of one listing. Node's recursive watch would also take in `node_modules` and all that is ignored. */
export class FolderWatcher {
  readonly #watchers: FSWatcher[] = [];
  readonly #changed = new AbortController();

  /** With `only`, other entries of the folder do not count. */
  add(folder: string, only?: string): void {
    const matters = (name: string): boolean =>
      name === '.gitignore' || (only ? name === only : !isHidden(name) && !isUnwanted(name));
    try {
      const watcher = watch(folder, (_event, name) => {
        if (name === null || matters(name)) this.#changed.abort();
      });
      this.#watchers.push(watcher.on('error', () => this.#changed.abort()));
    } catch {
      // The listing reports a folder that cannot be read, and polling covers one that cannot be watched.
    }
  }

  /** Resolves when it is time to look again, or on abort. A change since `add` counts too. */
  async next(signal?: AbortSignal): Promise<void> {
    await pause(POLL_MS, [this.#changed.signal, signal]);
    await pause(GATHER_MS, [signal]);
  }

  close(): void {
    for (const watcher of this.#watchers) watcher.close();
  }
}

function pause(milliseconds: number, signals: (AbortSignal | undefined)[]): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      for (const signal of signals) signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, milliseconds);
    for (const signal of signals) signal?.addEventListener('abort', end);
    if (signals.some((signal) => signal?.aborted)) end();
  });
}
