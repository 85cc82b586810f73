// Every memory starts with the same slots, through which kernels take arguments and give results. Records follow.
// A slot holds its content only until the next call that may use it, and a page that is never touched costs nothing.

/** How many rows one call of a kernel takes. */
export const BATCH = 1024;

/** Room for the longest vector. */
const SLOT = 32_768;

export const QUERY: number = 0;
export const VECTOR: number = SLOT;
/** Row numbers. */
export const LIST: number = 2 * SLOT;
export const RESULTS: number = 3 * SLOT;
export const SPARE: number = 4 * SLOT;
export const RECORDS: number = 5 * SLOT;
