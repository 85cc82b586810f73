export interface Peeked<T> {
  head: T[];
  /** The head and then the rest. Leaving it early closes the stream. */
  all: AsyncIterable<T>;
  /** Closes the stream, for a caller that may never start on `all`. */
  close(): Promise<void>;
}

export type Stream<T> = Iterable<T> | AsyncIterable<T>;

/** Looks at the start of a stream that can be read only once: items that weigh `amount` together. */
export async function peek<T>(stream: Stream<T>, amount: number, weigh: (item: T) => number): Promise<Peeked<T>> {
  const iterator = Symbol.asyncIterator in stream ? stream[Symbol.asyncIterator]() : stream[Symbol.iterator]();
  const head: T[] = [];
  let ended = false;
  for (let weight = 0; weight < amount && !ended;) {
    const next = await iterator.next();
    ended = next.done === true;
    if (next.done) break;
    head.push(next.value);
    weight += weigh(next.value);
  }
  const close = async (): Promise<void> => void (await iterator.return?.());
  async function* all(): AsyncIterable<T> {
    try {
      yield* head;
      if (ended) return;
      for (let next = await iterator.next(); !next.done; next = await iterator.next()) yield next.value;
    } finally {
      await close();
    }
  }
  return { head, all: all(), close };
}
