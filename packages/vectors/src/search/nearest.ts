import type { RankedDocs, TieBreak } from '@hybrid/core';
import { CodedQuery } from '../codes/coded-query.ts';
import type { SignColumns } from '../codes/sign-columns.ts';
import { signQuery } from '../codes/sign-query.ts';
import type { Rows } from '../rows/rows.ts';
import { BAND_GROWTH, EXTRA_CODE_DEVIATIONS, FEWEST_APPROXIMATE_ROWS } from '../tuning.ts';
import { BATCH } from '../wasm/workspace.ts';
import { Leaders } from './leaders.ts';
import { admitted, type Scope } from './scope.ts';
import { Shortlist } from './shortlist.ts';

export interface Request {
  /** A row, as `Space` stages it. */
  query: Float32Array;
  limit: number;
  scope: Scope;
  /** How many standard errors an estimate may fall short by before its row is lost. Infinity is an exact search. */
  deviations: number;
  ties: TieBreak;
}

/** The margin that a Gaussian error stays within with the chance `recall`, by Tukey's lambda approximation. */
export function deviationsFor(recall: number): number {
  return recall === 1 ? Infinity : Math.max(0, 4.91 * (recall ** 0.14 - (1 - recall) ** 0.14));
}

/** Narrows the rows through their signs and their codes, where there are any, and scores what is left in full. */
export function nearest(rows: Rows, request: Request): RankedDocs {
  const { map, codes } = rows;
  const { scope } = request;
  const leaders = new Leaders(rows, request.query, Math.min(request.limit, map.documents), request.ties);
  if (leaders.limit === 0) return leaders.drain();

  const query = codes && !(rows.small && rows.full.complete) ? new CodedQuery(codes.coder, request.query) : undefined;
  if (!codes || !query?.boundable) {
    leaders.score(scope.listed ?? admitted(scope, everyRow(map.length)));
    return leaders.drain();
  }

  const deviations = map.length < FEWEST_APPROXIMATE_ROWS ? Infinity : request.deviations;
  // An error in a random direction has 1 / √width of its length along the query.
  const caution = Math.min(1, (deviations + EXTRA_CODE_DEVIATIONS) / Math.sqrt(codes.coder.width));
  const shortlist = new Shortlist(codes, query, caution, leaders);
  const signs = deviations < Infinity && !scope.listed ? codes.signs : undefined;
  if (signs) {
    signs.estimate(signQuery(query, deviations));
    siftBySigns(signs, map.length, shortlist, scope, leaders.limit);
  } else {
    siftAll(scope.listed?.length ?? map.length, shortlist, scope);
  }
  shortlist.finish();
  return leaders.drain();
}

function everyRow(length: number): Int32Array {
  const rows = new Int32Array(length);
  for (let row = 0; row < length; row++) rows[row] = row;
  return rows;
}

/** Goes in stretches that grow, since the floor rises quickly at first and then hardly at all. */
function siftAll(length: number, shortlist: Shortlist, { listed, admits }: Scope): void {
  for (let start = 0, end = BATCH; start < length; start = end, end *= BAND_GROWTH) {
    shortlist.add(listed?.subarray(start, end) ?? { start, end: Math.min(end, length) }, admits);
  }
}

/** Takes rows in bands, the highest estimates first, until no estimate that is left reaches the floor. */
function siftBySigns(signs: SignColumns, length: number, shortlist: Shortlist, scope: Scope, limit: number): void {
  let high = Infinity;
  let depth = Math.ceil(limit / scope.share);
  do {
    depth *= BAND_GROWTH;
    const low = Math.min(high, Math.max(signs.cut(depth), shortlist.floor));
    const band = signs.collect(length, low, high);
    // Until there is a floor, the codes turn nothing away, so the filter may as well go first.
    if (scope.share < 1 || shortlist.floor === -Infinity) shortlist.add(admitted(scope, band));
    else shortlist.add(band, scope.admits);
    high = low;
  } while (high > shortlist.floor);
}
