import type { TieBreak } from '@hybrid/core';
import { FloatRows } from '../rows/float-rows.ts';
import type { Rows } from '../rows/rows.ts';
import { nearest } from './nearest.ts';
import { listedScope } from './scope.ts';

/** With more pieces than this, a document's codes are asked first which are worth reading. */
const MOST_PIECES_READ = 16;

/** The score of each document's best row, or NaN. */
export function documentScores(rows: Rows, query: Float32Array, docs: Int32Array, ties: TieBreak): Float64Array {
  const { map, full } = rows;
  const isLong = (doc: number): boolean => map.countOf(doc) > MOST_PIECES_READ;
  const rowScores = full.score(query, map.rowsOf(docs.filter((doc) => !isLong(doc))));
  const scores = new Float64Array(docs.length).fill(Number.NaN);
  for (let i = 0, next = 0; i < docs.length; i++) {
    const doc = docs[i]!;
    if (isLong(doc)) {
      const best = nearest(rows, { query, limit: 1, scope: listedScope(map, [doc]), deviations: Infinity, ties });
      scores[i] = best.scores[0] ?? Number.NaN;
      continue;
    }
    for (const end = next + map.countOf(doc); next < end; next++) {
      if (Number.isNaN(scores[i]) || rowScores[next]! > scores[i]!) scores[i] = rowScores[next]!;
    }
  }
  return scores;
}

/** By piece, up to the last that has a direction. A piece with none gets -Infinity. */
export function pieceScores({ map, full }: Rows, query: Float32Array, doc: number): Float64Array {
  const rows = map.rowsOf([doc]);
  const scores = new Float64Array(rows.length > 0 ? map.pieceOf(rows.at(-1)!) + 1 : 0).fill(-Infinity);
  full.score(query, rows).forEach((score, i) => {
    if (!Number.isNaN(score)) scores[map.pieceOf(rows[i]!)] = score;
  });
  return scores;
}

/** One row for a whole document: the mean of pieces from all through it. The view lasts until the next call. */
export function documentRow({ map, full, space }: Rows, doc: number): Float32Array | undefined {
  const rows = map.rowsOf([doc]);
  if (rows.length <= 1) return rows.length === 1 ? full.read(rows[0]!) : undefined;
  const count = Math.min(rows.length, MOST_PIECES_READ);
  const sums = new Float64Array(space.dimensions);
  let found = 0;
  for (let nth = 0; nth < count; nth++) {
    const values = full.read(rows[Math.floor((nth * rows.length) / count)]!);
    if (!values) continue;
    for (let i = 0; i < sums.length; i++) sums[i]! += values[i]!;
    found++;
  }
  return found > 0 ? space.stage(sums.map((sum) => sum / found)) : undefined;
}

/** The score of each document's row against each other's, or NaN. */
export function similarities(rows: Rows, docs: Int32Array): Float32Array {
  const gathered = new FloatRows(rows.space);
  const places = new Int32Array(docs.length);
  let count = 0;
  for (let place = docs.length - 1; place >= 0; place--) {
    const values = documentRow(rows, docs[place]!);
    if (!values) continue;
    // The last is written first, so that the rows are allocated once.
    gathered.write(place, values);
    places[count++] = place;
  }
  const matrix = new Float32Array(docs.length ** 2).fill(Number.NaN);
  for (let i = 0; i < count; i++) {
    const place = places[i]!;
    const scores = gathered.score(gathered.read(place), places.subarray(0, i + 1));
    for (let j = 0; j <= i; j++) {
      matrix[place * docs.length + places[j]!] = scores[j]!;
      matrix[places[j]! * docs.length + place] = scores[j]!;
    }
  }
  return matrix;
}
