export const TARGET_RECALL = 0.99;
/** The range of efforts that a peer is tried at. At the top, a graph search is slower than a full scan. */
const LEAST_EFFORT = 10;
const MOST_EFFORT = 10_240;
/** Three halvings of a doubling leave the effort at most an eighth above the least that would do. */
const BISECTIONS = 3;

/**
 * The mean share of the expected hits that were found, over the queries that both sides answered.
 * An expected list may be longer than `limit` when documents tie for its last place.
 */
export function overlap(found: string[][], expected: string[][], limit: number): number {
  const shares = found.slice(0, expected.length).map((ids, query) => {
    const wanted = new Set(expected[query]);
    const shared = new Set(ids.filter((id) => wanted.has(id))).size;
    const possible = Math.max(Math.min(wanted.size, limit), ids.length);
    return possible === 0 ? 1 : shared / possible;
  });
  return shares.reduce((sum, share) => sum + share, 0) / shares.length;
}

/** About the least effort that reaches the target recall, or the most that is tried. */
export async function findEffort(recallAt: (effort: number) => Promise<number>): Promise<number> {
  let enough = LEAST_EFFORT;
  while ((await recallAt(enough)) < TARGET_RECALL) {
    if (enough === MOST_EFFORT) return enough;
    enough *= 2;
  }
  let tooLittle = Math.max(enough / 2, LEAST_EFFORT);
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = Math.ceil((tooLittle + enough) / 2);
    if ((await recallAt(middle)) < TARGET_RECALL) tooLittle = middle;
    else enough = middle;
  }
  return enough;
}
