import { setTimeout } from 'node:timers/promises';
import type { Commands, Engine, Row, SearchOptions, Setup, Source } from './protocol.ts';
import { readRows } from './read-rows.ts';

export interface Driver {
  open(setup: Setup): Engine | Promise<Engine>;
}

/** A prime, so that updates visit every document before they come back to one. Host.java has the same. */
const UPDATE_STRIDE = 7919;

const wallClock = (): number => performance.now() / 1e3;

function cpuClock(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

async function usedBytes(): Promise<number> {
  // As a flag of the process, this would slow every start by voiding Node's own code cache.
  process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc');
  const gc = process.getBuiltinModule('node:vm').runInNewContext('gc');
  // Array buffers are freed on another thread, a moment after a collection finds them dead.
  gc();
  await setTimeout(50);
  gc();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** Carries out the protocol's commands on a JavaScript engine. */
export class Host implements Record<keyof Commands, unknown> {
  readonly #driver: Driver;
  #engine!: Engine;
  #search!: ReturnType<Engine['searcher']>;
  #now = wallClock;
  #documents: Row[] = [];
  #queries: Row[] = [];
  #hits: (string | number)[][] = [];
  #updates = 0;

  constructor(driver: Driver) {
    this.#driver = driver;
  }

  async open(setup: Setup): Promise<void> {
    if (setup.cpuClock) this.#now = cpuClock;
    this.#engine = await this.#driver.open(setup);
  }

  /** The documents are in memory before and after, so their text counts toward neither the time nor the size. */
  async build(source: Source): Promise<{ seconds: number; bytes: number }> {
    this.#documents = await readRows(source);
    const before = await usedBytes();
    const start = this.#now();
    await this.#engine.build(this.#documents);
    const seconds = this.#now() - start;
    return { seconds, bytes: this.#engine.bytes?.() ?? (await usedBytes()) - before };
  }

  async save(): Promise<void> {
    await this.#engine.save?.();
  }

  async load(): Promise<void> {
    await this.#engine.load!();
  }

  async ask(source: Source, options: SearchOptions): Promise<void> {
    this.#queries = await readRows(source);
    const search = this.#engine.searcher(options);
    const updateAndSearch = async (query: Row) => {
      await this.#engine.replace!(this.#nextUpdate());
      return search(query);
    };
    this.#search = options.updates ? updateAndSearch : search;
  }

  async pass(seconds: number): Promise<{ count: number; seconds: number }> {
    this.#hits = [];
    const deadline = wallClock() + seconds;
    const start = this.#now();
    for (const query of this.#queries) {
      const found = this.#search(query);
      // A synchronous engine does not pay for an await.
      this.#hits.push(Array.isArray(found) ? found : await found);
      if (wallClock() > deadline) break;
    }
    return { count: this.#hits.length, seconds: this.#now() - start };
  }

  hits(): (string | number)[][] {
    return this.#hits;
  }

  /** One document with the text of another. The text ends in a count, so that it is never what the index holds. */
  #nextUpdate(): Row {
    const { length } = this.#documents;
    const step = ++this.#updates;
    const text = `${this.#documents[step % length]!.text} ${step}`;
    return { ...this.#documents[(step * UPDATE_STRIDE) % length]!, text };
  }
}
