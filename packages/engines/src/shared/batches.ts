/** Well inside what the engines and their usual proxies take in one request. */
const BATCH = { items: 500, bytes: 4 * 2 ** 20 };

/** Cuts items into requests. One that is larger than a request goes alone, for the engine to take or refuse. */
export function* batches<T>(
  items: Iterable<T>,
  bytesOf: (item: T) => number = () => 0,
  most: number = BATCH.items,
): Iterable<T[]> {
  let [batch, bytes]: [T[], number] = [[], 0];
  for (const item of items) {
    const size = bytesOf(item);
    if (batch.length >= Math.min(most, BATCH.items) || (batch.length > 0 && bytes + size > BATCH.bytes)) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(item);
    bytes += size;
  }
  if (batch.length > 0) yield batch;
}
