/** Postings are bounded in blocks of 2 to this power. Blocks of 32 pruned no better than they cost. */
export const BLOCK_BITS = 6;

/** The `b` that costs are worked out with. `Formula` carries them over to any other. */
export const REFERENCE_B = 0.75;

/**
 * The postings of the documents from `first` up to `end`. A segment never changes, and may hold dead documents.
 *
 * A posting is one number, `(doc - first) << shift | shape`, so a list is sorted by document and is read with no
 * decoding. A posting's cost is its document's length norm over its term frequency: the lower, the higher it scores.
 */
export interface Segment {
  first: number;
  end: number;
  shift: number;
  /** The average length that costs were worked out with. */
  averageLength: number;
  /**
   * Ascending. The list of `terms[i]` is the postings from `starts[i]` up to `starts[i + 1]`. A segment that has much
   * of the vocabulary has no `terms`, and list `i` is that of term `i`.
   */
  terms: Int32Array;
  starts: Int32Array;
  postings: Int32Array;
  /** Set if the segment was loaded paged. It reads all that belongs to one list. */
  needList: ((list: number) => void) | undefined;
  /** The lowest cost in each list, and in each block of `postings`, whatever lists it spans. */
  listCosts: Float32Array;
  blockCosts: Float32Array;
}

/** One term's postings in one segment. */
export interface PostingList {
  segment: Segment;
  start: number;
  end: number;
  cost: number;
}

/** The number of a term's list, which may be empty, or -1. */
function listNumber({ terms, starts }: Segment, term: number): number {
  if (terms.length === 0) return term < starts.length - 1 ? term : -1;
  const i = bisect(terms, term, 0, terms.length);
  return i < terms.length && terms[i] === term ? i : -1;
}

export function listOf(segment: Segment, term: number): PostingList | undefined {
  const { starts, listCosts } = segment;
  const i = listNumber(segment, term);
  if (i >= 0) segment.needList?.(i);
  if (i < 0 || starts[i] === starts[i + 1]) return undefined;
  return { segment, start: starts[i]!, end: starts[i + 1]!, cost: listCosts[i]! };
}

/** The first index from `from` up to `to` whose value is at least `target`. It halves without a branch to mispredict. */
export function bisect(values: Int32Array, target: number, from: number, to: number): number {
  let low = from;
  for (let length = to - from; length > 0; length >>= 1) {
    const half = length >> 1;
    low += (length - half) & ((values[low + half]! - target) >> 31);
  }
  return low;
}

/** As `bisect`, for a target that is expected about `distance` places on. */
export function gallop(values: Int32Array, target: number, from: number, to: number, distance: number): number {
  // Leaps of twice the expected distance nearly always pass the target at once.
  let leap = (distance * 2 + 4) | 0;
  let at = from;
  for (; at + leap < to && values[at + leap]! < target; leap *= 2) at += leap;
  return bisect(values, target, at, Math.min(at + leap, to));
}

/** The segment without the documents whose new number is -1, or undefined if none is left. It reuses the arrays. */
export function renumbered(segment: Segment, numbers: Int32Array): Segment | undefined {
  const { shift, starts, postings } = segment;
  const survivors = numbers.subarray(segment.first, segment.end).filter((doc) => doc >= 0);
  if (survivors.length === 0) return undefined;
  const first = survivors[0]!;
  const blockCosts = new Float32Array(segment.blockCosts.length).fill(Infinity);
  let kept = 0;
  for (let list = 1, at = 0; list < starts.length; starts[list++] = kept) {
    for (const end = starts[list]!; at < end; at++) {
      const doc = numbers[segment.first + (postings[at]! >> shift)]!;
      if (doc < 0) continue;
      const cost = segment.blockCosts[at >> BLOCK_BITS]!;
      if (cost < blockCosts[kept >> BLOCK_BITS]!) blockCosts[kept >> BLOCK_BITS] = cost;
      postings[kept++] = ((doc - first) << shift) | (postings[at]! & ((1 << shift) - 1));
    }
  }
  return { ...segment, first, end: first + survivors.length, postings: postings.slice(0, kept), blockCosts };
}
