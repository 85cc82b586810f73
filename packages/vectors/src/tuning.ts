/** Up to this size, vectors are scanned as they are: that takes about as long as preparing a query for the codes. */
export const SMALL_BYTES: number = 2 * 2 ** 20;

/** The most that one WebAssembly memory is given. Addresses then stay positive as 32-bit integers. */
export const SHARD_BYTES: number = 2 ** 30;
