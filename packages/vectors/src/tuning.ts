// Measurements are on 100,000 all-MiniLM-L6-v2 vectors of passages, searched with web questions.

/** Up to this size, vectors are scanned as they are: that takes about as long as preparing a query for the codes. */
export const SMALL_BYTES: number = 2 * 2 ** 20;

/** The most that one WebAssembly memory is given. Addresses then stay positive as 32-bit integers. */
export const SHARD_BYTES: number = 2 ** 30;

/** With their codes, this many bytes of vectors stay under 4 GiB, the most that browsers give one array. */
export const MOST_SAVED_BYTES: number = 3 * 2 ** 30;

/** Room for 174,000 vectors of 384 dimensions, which is about what the codes of a million take. */
export const DEFAULT_RESIDENT_BYTES: number = 256 * 2 ** 20;

/** A code is padded to 32 dimensions, so a shorter vector gains little from one. */
export const FEWEST_CODED_DIMENSIONS = 32;

/** With fewer dimensions, signs are so rough that most rows would pass them. */
export const FEWEST_SIGN_DIMENSIONS = 128;

/** With fewer rows, an exact search is about as quick as an approximate one. */
export const FEWEST_APPROXIMATE_ROWS = 8192;

export const DEFAULT_RECALL = 0.99;

/** Of a query's dimensions, the largest share that counts twice against the signs, and the next that counts once. */
export const HEAVY_SHARE: number = 1 / 8;
export const LIGHT_SHARE: number = 1 / 4;

/**
 * Up to this cosine, agreement between signs rises in a straight line. It then levels off, and full agreement would
 * read as only 0.79, so near-duplicates would be lost. Doubling the rise from here keeps estimates on the safe side.
 */
export const KNEE_COSINE = 0.5;

/** Codes get this many more standard deviations of margin than signs. That costs a few rows, and loses next to none. */
export const EXTRA_CODE_DEVIATIONS = 1.5;

/** Each band of rows taken from the sign scan is this many times the last, starting from the limit. */
export const BAND_GROWTH = 4;

/** A band is cut by a sample in which this many estimates exceed the cut, so its size is off by about a third. */
export const CUT_SAMPLE = 10;

/** A filter that passes less than this share of documents is quicker to list than to apply to a scan. */
export const LISTED_SHARE = 0.08;

/** The mean of this many rows is off by 0.4% of their variance. */
export const CENTRE_SAMPLE = 256;

/** Codes are made again once their centre adds this share to the variance, which makes their errors 7% larger. */
export const CENTRE_DRIFT = 0.15;

/** With ten hits each, a recall of 0.997 fails a check for 0.99 less than once in a hundred times. */
export const CHECK_QUERIES = 40;

/** A failed check widens the margins by this factor, up to the widest, at which nearly every row is rescored. */
export const WIDENING = 1.3;
export const WIDEST = 16;

/** Rows are moved once this share is dead, which costs at most three moves for each row deleted. */
export const DEAD_SHARE = 0.25;

/** After this many reads, about ten searches' worth, more searches are likely and the rest is read ahead. */
export const READS_BEFORE_WARMING = 2048;
